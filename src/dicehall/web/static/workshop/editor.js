// The frame around every editor. The hall draws the regions, and their markup says what can be done:
//   data-at='["rooms", "hall", "name"]'  a control that sets that place in the file
//   data-op='{"op": ...}'                an operation, or a list of them: sent by a click, by a change to a control
//                                        (with its `value`), or by submitting a form (with its `fields`)
//   data-look='{"room": "hall"}'         a click changes those keys of the view
//   data-view="party"                    a control that holds that key of the view
//   data-sheet="items.xlsx"              a click downloads that sheet of the editor's
// A game's script imports `send`, `look` and `view`, and hears `shown` on #editor after each drawing.

import { ask } from "../shared/asking.js";
import { bring, onFile, shelve, tell } from "./bringing.js";
import "../shared/copy.js";
import { request, unsaved, waiting } from "./drafting.js";
import { shortcutLetter } from "../shared/keyboard.js";
import { post } from "./library.js";
import { once } from "../shared/once.js";
import { patch } from "../shared/patch.js";
import { anyRefused, bindingOf, isRefused, note, takeRefused } from "./refused.js";
import { future, keep, lastView, past } from "./steps.js";
import { follow } from "../shared/viewport.js";

const TYPING_MS = 600;
const PAUSE_MS = 500;
const CONTROLS = "input, select, textarea";

const byId = (id) => document.getElementById(id);
const [editor, source] = [byId("editor"), byId("source")];
const { address } = editor.dataset;

/** What is being looked at. It is kept in the address, so that it outlives a reload or a game. */
export const view = location.hash ? Object.fromEntries(new URLSearchParams(location.hash.slice(1))) : lastView();

const regions = new Map(); // By name: [checksum, html].
const filled = new WeakMap(); // The checksum of what each element shows.
const touched = new Map(); // Controls that are ahead of the file, with how many of their changes are under way.
const unsent = new Set(); // Controls whose text is sent only once it is whole, on leaving them.
let typing = null;
let run = null;
let latest = null;
let asText = false;

/** Does the operations as one step to undo. Resolves, once it is drawn, to whether they were done. */
export function send(...operations) {
  flush();
  return turn({ operations });
}

export function look(changes) {
  flush();
  moveTo(changes);
  return turn({ operations: [] });
}

function moveTo(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === "" || value === null) delete view[key];
    else view[key] = String(value);
  }
  history.replaceState(null, "", `#${new URLSearchParams(view)}`);
}

/** `job.typed` is `{ binding, value }`, if the operations save a control's text. */
function turn(job, control) {
  if (control) touched.set(control, (touched.get(control) ?? 0) + 1);
  const body = () => ({ view, with_text: asText, have: Object.fromEntries([...regions].map(([name, [sum]]) => [name, sum])) });
  return new Promise((resolve) => {
    const done = (answer, reason) => {
      if (job.typed) note(job.typed.binding, !answer && { control, reason, operations: job.operations, ...job.typed });
      if (control && !touched.set(control, touched.get(control) - 1).get(control)) touched.delete(control);
      if (answer) draw(answer, job.from || job.afresh || answer.elsewhere);
      else if (job.operations.length || job.from) turn({ operations: [] });
      showState();
      resolve(answer !== null);
    };
    request({ ...job, body, done });
    showState();
  });
}

function draw(answer, stepped) {
  latest = answer;
  moveTo(answer.view);
  keep(answer.revision, view);
  for (const name of [...regions.keys()]) if (!slowNames.has(name) && !answer.regions.some(([other]) => other === name)) regions.delete(name);
  fill(answer.regions);
  if (answer.drawn && !regions.has("tools")) byId("region-tools").replaceChildren(), filled.delete(byId("region-tools"));
  document.title = document.title.replace(byId("title").textContent, () => answer.title);
  byId("title").textContent = answer.title;
  source.hidden = answer.text === null;
  byId("as-text").ariaPressed = String(!source.hidden);
  if (!answer.drawn) asText = true;
  if (!source.hidden && source.value !== answer.text && !isAhead(source, stepped)) source.value = answer.text;
  for (const control of editor.querySelectorAll(`:is(${CONTROLS}):is([data-at], [data-op], [data-view])`)) {
    if (!isAhead(control, stepped)) reset(control);
  }
  follow();
  editor.dispatchEvent(new Event("shown", { bubbles: true }));
  wantSlowRegions();
}

/** The file's text may come back trimmed or translated, and must not change under the fingers. */
function isAhead(control, stepped) {
  const held = control === document.activeElement && isTyped(control) && (control !== source || control.value.trim() === latest.text?.trim());
  return touched.has(control) || unsent.has(control) || isRefused(control) || typing?.control === control || (held && !stepped);
}

function reset(control) {
  if (control.options) control.selectedIndex = Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
  else if (["checkbox", "radio"].includes(control.type)) control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

function fill(news) {
  for (const [name, sum, html] of news) if (html !== null) regions.set(name, [sum, html]);
  for (const name of new Set([...news.map(([name]) => name), ...slowNames])) {
    const [element, [sum, html]] = [byId(`region-${name}`), regions.get(name)];
    if (element && filled.get(element) !== sum) patch(element, html);
    if (element) filled.set(element, sum);
  }
}

/** Whether the page holds any text that is neither in the file nor on its way there. */
function hasLooseText() {
  const inputs = [...editor.querySelectorAll("input")];
  const loose = (input) => input.validity.badInput || (input.form?.dataset.op && input.value !== input.defaultValue);
  return anyRefused() || unsent.size > 0 || inputs.some(loose);
}

function showState() {
  const saving = byId("saving");
  const state = typing || unsaved() ? "saving" : hasLooseText() ? "unsaved" : "saved";
  if (saving.dataset.state !== state) saving.textContent = saving.dataset[state];
  saving.dataset.state = state;
  editor.ariaBusy = String(waiting() || typing !== null);
  byId("undo").disabled = !past.length && !typing;
  byId("redo").disabled = !future.length;
}

// Slow regions are asked for one at a time, and are dimmed while they tell of an earlier draft.

const slowKeys = JSON.parse(editor.dataset.slow ?? "null");
const slowNames = new Set();
const slow = { shown: null, timer: null, asking: false };
const slowSubject = () => JSON.stringify([latest.revision, slowKeys.map((key) => view[key])]);

function wantSlowRegions() {
  if (!slowKeys || !editor.querySelector("[data-slow-region]")) return;
  const stale = slow.shown !== slowSubject();
  for (const name of slowNames) byId(`region-${name}`)?.setAttribute("aria-busy", stale);
  clearTimeout(slow.timer);
  if (stale && !slow.asking) slow.timer = setTimeout(askSlowRegions, slow.shown ? PAUSE_MS : 0);
}

async function askSlowRegions() {
  const subject = slowSubject();
  slow.asking = true;
  const answer = await (await ask(`${address}/slow`, { view }))?.json();
  slow.asking = false;
  if (!answer) return;
  slow.shown = subject;
  for (const [name] of answer.regions) slowNames.add(name);
  fill(answer.regions);
  wantSlowRegions();
}

// Controls.

function operationsOf(control) {
  const { at, op, on = "true", off = "" } = control.dataset;
  const value = control.type === "checkbox" ? (control.checked ? on : off) : control.value;
  if (control === source) return [{ op: "splice", value }];
  return at ? [{ op: "set", at: JSON.parse(at), value: value.trim() }] : [JSON.parse(op)].flat().map((each) => ({ ...each, value }));
}

const typedIn = (control) => ({ binding: bindingOf(control), value: control.value });

function flush() {
  for (const control of unsent) {
    unsent.delete(control);
    if (control.value !== control.defaultValue || isRefused(control)) turn({ operations: operationsOf(control), typed: typedIn(control) }, control);
  }
  if (!typing) return;
  const { control, operations, typed, timer } = typing;
  clearTimeout(timer);
  typing = null;
  turn({ operations, typed, run }, control);
}

const isText = (control) => control.matches("input:not([type=checkbox], [type=radio]), textarea");

const isTyped = (control) => control === source || (control.dataset.at && !control.matches("select, [type=checkbox], [type=radio]"));

editor.addEventListener("focusin", () => (run = {}));

editor.addEventListener("input", ({ target }) => {
  if (target.dataset.op && isText(target)) unsent.add(target);
  if (!isTyped(target) || target.validity.badInput || target.validity.valueMissing) return showState();
  // The whole text would overwrite all that another window did, so its author must ask for that.
  if (target === source && isRefused(source)) return note(source.id, { operations: operationsOf(source), value: source.value });
  if (typing?.control !== target) flush();
  clearTimeout(typing?.timer);
  typing = { control: target, operations: operationsOf(target), typed: typedIn(target), timer: setTimeout(flush, TYPING_MS) };
  showState();
});

editor.addEventListener("focusout", () => {
  if (unsent.size) flush();
  showState();
});

editor.addEventListener("change", ({ target }) => {
  flush();
  const { at, op, view: key } = target.dataset;
  if (key) look({ [key]: target.type === "checkbox" && !target.checked ? "" : target.value });
  else if ((at || op) && !isText(target)) turn({ operations: operationsOf(target) }, target);
});

editor.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.op) return;
  event.preventDefault();
  const operation = { ...JSON.parse(form.dataset.op), fields: Object.fromEntries(new FormData(form)) };
  once(form, () => send(operation).then((done) => done && form.reset()).then(showState));
});

editor.addEventListener("click", ({ target }) => {
  const sheet = target.closest("[data-sheet]")?.dataset.sheet;
  if (sheet) return look({}).then(() => location.assign(`${address}/sheets/${sheet}`));
  const pressed = target.closest(`:is([data-op], [data-look], [data-line]):not(form, ${CONTROLS})`);
  if (!pressed) return;
  const { op, look: changes, line } = pressed.dataset;
  if (line) return showFault(pressed.dataset);
  if (changes && op) flush(), moveTo(JSON.parse(changes));
  if (op) pressed.closest(".gallery")?.removeAttribute("open");
  if (op) once(op, () => send(...[JSON.parse(op)].flat()));
  else look(JSON.parse(changes));
});

// Parts of a drawing that stand for buttons answer the keyboard as buttons do.
editor.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches("[role=button]")) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

async function showFault({ line, viewOf, fields }) {
  if (viewOf && source.hidden) {
    await look(JSON.parse(viewOf));
    const field = fields.split(" ").map(byId).find(Boolean);
    for (let fold = field?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    return field?.focus();
  }
  asText = true;
  await look({});
  const lines = source.value.split("\n");
  const start = lines.slice(0, Math.max(0, line - 1)).reduce((sum, text) => sum + text.length + 1, 0);
  source.focus();
  source.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  source.scrollTop = line * parseFloat(getComputedStyle(source).lineHeight) - source.clientHeight / 2;
}

// A spreadsheet joins this file, if it takes any. Another file becomes one of its own.
onFile(async (file) => {
  await look({});
  if (!("sheets" in editor.dataset && /\.([ct]sv|xlsx?|ods)$/i.test(file.name))) return shelve(file, "upload");
  const answer = await bring(file, `${address}/import`);
  if (answer && (await send({ op: "splice", value: answer.text }))) tell(answer.notes);
});

// The bar.

function step(from) {
  flush();
  run = {};
  turn({ operations: [], from });
}

byId("save-again").addEventListener("click", () => {
  run = {};
  for (const [binding, { control, operations, value }] of takeRefused()) turn({ operations, typed: { binding, value } }, control);
});

byId("discard").addEventListener("click", () => {
  takeRefused();
  turn({ operations: [], afresh: true });
});

byId("undo").addEventListener("click", () => step(past));
byId("redo").addEventListener("click", () => step(future));

addEventListener("keydown", (event) => {
  const key = shortcutLetter(event);
  const ownUndo = event.target.matches("input:not([type=checkbox], [type=radio], [data-at])");
  if (!["z", "y"].includes(key) || ownUndo) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? future : past);
});

byId("as-text").addEventListener("click", () => {
  asText = !asText;
  look({});
});

byId("play").addEventListener("click", async () => {
  await look({});
  if (anyRefused()) return byId("save-again").focus();
  if (latest.problems) return editor.querySelector("#region-faults button").focus();
  post(byId("play"), `${address}/play`, { view });
});

const sharing = byId("sharing");
sharing.addEventListener("change", async () => {
  const done = await ask(`${address}/share`, { sharing: sharing.value });
  if (done) for (const option of sharing.options) option.defaultSelected = option.selected;
  else reset(sharing);
});

byId("open-file-menu").addEventListener("click", flush);
addEventListener("beforeunload", (event) => (typing || unsaved() || hasLooseText()) && (flush(), event.preventDefault()));
document.addEventListener("visibilitychange", () => (document.hidden ? flush() : look({})));

// After the game's own script has had its chance to listen.
addEventListener("DOMContentLoaded", () => look({}));
