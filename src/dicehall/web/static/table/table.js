// The table: clicks go up as moves, and updates are played as they come down.
//
// Rivals who share a screen each have a line. Between their turns the screen shows the spectator's, and a
// curtain. Dice are typed and rolled there, for both to watch. The rest of what a seat missed is played as it lifts.

import { home, sharers } from "./line.js";
import { clearTransients, hurry, painted, play, relax, showWhole } from "./playback.js";
import { dismissToast, toast } from "../shared/asking.js";
import { once } from "../shared/once.js";
import { sendWith } from "./sending.js";

const table = document.getElementById("table");
const offline = document.getElementById("offline");
const curtain = document.getElementById("curtain");
const lines = [home, ...sharers.values()];
let shown = home;
/** The move that has been sent and not yet answered, and its line. */
let awaiting = null;
let playing = false;
/** The module extras.js, once it has come. */
let extras = null;

const busy = () => shown.step === null || awaiting !== null || playing;

function changed(line, message = {}) {
  if (line === awaiting?.line && (message.step || message.refused || line.lost)) {
    document.dispatchEvent(new CustomEvent("answered", { detail: { move: awaiting.move, refused: !message.step } }));
    awaiting = null;
  }
  if (message.refused && line === shown) toast(message.refused);
  if (message.rewound && line === shown) toast(offline.dataset.rewound, "tidings");
  if (line.closed) offline.textContent = line.closed;
  offline.hidden = !shown.lost;
  document.body.classList.toggle("offline", shown.lost);
  // Queued first, so that no fault in showing the company can leave an update unplayed.
  if (line.updates.length || !message.around || curtain) queueMicrotask(catchUp);
  showAround();
  showCall();
}

const showCall = () => extras?.callToTable(lines.some((each) => each.called && !each.lost));

function failedToLoad(error) {
  reportError(error);
  toast(document.getElementById("refusal").dataset.unreachable);
}

/** A game's script may expect its regions, so it runs once they are drawn. Until then the table is covered. */
async function start() {
  const { script } = document.body.dataset;
  if (script) await import(script).catch(failedToLoad);
  document.dispatchEvent(new Event("shown"));
  table.removeAttribute("data-loading");
  setTimeout(() => loadExtras().catch(failedToLoad));
}

async function loadExtras() {
  document.head.append(document.getElementById("extras").content);
  extras = await import("./extras.js");
  if (shown !== home) document.dispatchEvent(new CustomEvent("switched", { detail: shown }));
  showAround();
  showCall();
  if (!playing) document.dispatchEvent(new CustomEvent("settled", { detail: shown }));
  document.dispatchEvent(new Event("ready"));
}

async function catchUp(next = shown) {
  if (playing) return;
  playing = true;
  table.setAttribute("aria-busy", true);
  try {
    do {
      if (next !== shown) switchTo(next);
      next = await playUpdates();
    } while (next !== shown);
  } finally {
    playing = false;
    relax();
    drawCurtain();
    table.setAttribute("aria-busy", busy());
    showAround();
    document.dispatchEvent(new CustomEvent("settled", { detail: shown }));
  }
}

/** Returns the line that should have the screen next. */
async function playUpdates() {
  while (shown.updates.length) {
    const update = shown.updates.shift();
    if (!curtain || rollsDice(update) === (shown === home)) {
      await play(update);
      shown.saw(update);
    } else {
      shown.saw(update);
      if (shown !== home && !update.missed) return home;
      showAsSeen();
    }
    await (table.hasAttribute("data-loading") ? start() : painted());
  }
  if (curtain && shown === home) return home.over ? sharerWho((line) => line.over) ?? home : home;
  return !curtain || shown.over || keepsScreen(shown) ? shown : home;
}

/** By its own news alone, since the other lines may hear of the same move later. */
function keepsScreen(line) {
  const { waiting = [], voters = [] } = line.around;
  const isRival = (seat) => seat !== line.seat && sharerWho((other) => other.seat === seat);
  if (line.owesVote) return true;
  if (voters.some(isRival) || line.owesDie) return false;
  return line.called || !waiting.some(isRival);
}

const rollsDice = (update) => update.beats.some((beat) => beat.throw);
const sharerWho = (test) => [...sharers.values()].find(test);
const roller = () => sharerWho((line) => line.owesDie);

/** A die is asked for only once the story has told why. */
function showAround() {
  const telling = playing || shown.updates.some((update) => update.beats.length);
  extras?.showCompany(shown, telling ? "" : ((shown === home && roller()) || shown).around.regions.roll);
}

/** Whom the curtain lifts for. A vote holds up all else, and a die needs nobody to look away. */
function nextSharer() {
  if (home.step === null || home.updates.some(rollsDice)) return undefined;
  return sharerWho((line) => line.owesVote) ?? (roller() ? undefined : sharerWho((line) => line.called));
}

function showAsSeen() {
  if (Object.keys(shown.regions).length) showWhole(shown.regions, shown.log);
}

function switchTo(line) {
  shown = line;
  for (const update of line.updates) update.missed = true;
  while (line.updates.length && (line === home ? !rollsDice(line.updates[0]) : line.over)) line.saw(line.updates.shift());
  clearTransients();
  dismissToast();
  document.dispatchEvent(new CustomEvent("switched", { detail: line }));
  drawCurtain();
  showAsSeen();
  showAround();
}

function drawCurtain() {
  if (!curtain) return;
  const next = nextSharer();
  curtain.hidden = shown !== home;
  for (const card of curtain.children) card.hidden = sharers.get(card) !== next;
}

function act(target) {
  const { move, command, toggle } = target.closest("[data-move], [data-command], [data-toggle]")?.dataset ?? {};
  if (toggle) document.getElementById(toggle).toggleAttribute("hidden");
  else if (target.closest("[data-skip]")) hurry("always");
  else if (playing) hurry();
  else if (target.closest("#curtain button")) once(curtain, () => catchUp(nextSharer()));
  else if (move || command) submit(move ?? JSON.parse(command));
}

function submit(chosen) {
  if (busy() || !document.dispatchEvent(new CustomEvent("moving", { detail: chosen, cancelable: true }))) return;
  awaiting = { move: chosen, line: shown };
  once(table, () => shown.send(chosen));
  table.setAttribute("aria-busy", true);
}

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
});

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
  act(target);
  const unfolded = target.closest("summary")?.parentElement;
  if (unfolded) requestAnimationFrame(() => unfolded.scrollIntoView({ block: "nearest" }));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && playing) hurry();
  // A button in an SVG is no real button, so the keys that would click one do nothing by themselves.
  if (event.target.matches("svg [role=button]") && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
});

sendWith(submit);
for (const line of lines) {
  line.changed = changed;
  if (line.updates.length || line.lost) changed(line);
}
