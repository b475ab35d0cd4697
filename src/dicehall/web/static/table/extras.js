// What a first move can do without. It is loaded once the table is drawn, and `data-later` in table.html names
// its controls, so that a tap on one waits for it.

import "../shared/rules.js";
import "../shared/settings.js";
import "./advice.js";
import "./awaited-die.js";
import "./focus.js";
import "./in-words.js";
import "./narration.js";
import "./prompts.js";

export { showCompany } from "./company.js";
export { callToTable } from "./summons.js";
