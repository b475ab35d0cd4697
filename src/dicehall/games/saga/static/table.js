// The campaign's part of the page. The server sends every choice; these scripts pick which to show.

import "./acts.js";
import "./basket.js";
import "./forms.js";
import "./map.js";
import "./panels.js";
import "./pictures.js";
import "./sight.js";
import "./victory.js";
