// The duel's part of the page. The server sends every choice; these scripts only pick which to show.

import "./acts.js";
import "./desk.js";
import "./dragging.js";
import "./exchange.js";
import "./handout.js";
