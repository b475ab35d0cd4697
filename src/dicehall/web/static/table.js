// The table: clicks go up as moves, and updates are played as they come down.
//
// Rivals who share a screen each have a line. Between their turns the screen shows the spectator's, and a
// curtain. Dice are rolled there, for both to watch. The rest of what a seat missed is played as the curtain lifts.

import { Line } from "./line.js";
import { hurry, play, relax } from "./playback.js";
import { follow } from "./viewport.js";
import { showCompany } from "./company.js";
import { toast } from "./asking.js";
import { callToTable } from "./summons.js";
import "./advice.js";
import "./focus.js";
import "./in-words.js";
import "./palette.js";
import "./rules.js";

const table = document.getElementById("table");
const offline = document.getElementById("offline");
const curtain = document.getElementById("curtain");
const home = new Line(document.body.dataset.table, changed);
const sharers = new Map([...document.querySelectorAll("#curtain [data-seat]")].map((card) => [card, new Line(card.dataset.seat, changed)]));
let shown = home;
/** The move that has been sent and not yet answered. */
let awaiting = null;
let playing = false;

const busy = () => shown.step === null || awaiting !== null || playing;

function changed(line, message = {}) {
  if (line === shown && awaiting && (message.step || message.refused || line.lost)) {
    document.dispatchEvent(new CustomEvent("answered", { detail: { move: awaiting, refused: !message.step } }));
    awaiting = null;
  }
  if (message.refused) toast(message.refused);
  if (message.rewound && line === shown) toast(offline.dataset.rewound, "tidings");
  if (message.closed) offline.textContent = message.closed;
  offline.hidden = !shown.lost;
  document.body.classList.toggle("offline", shown.lost);
  showCompany(shown);
  callToTable([home, ...sharers.values()].some((each) => each.waitedFor && !each.lost));
  if (!playing && (line.updates.length || !message.around)) catchUp();
}

async function catchUp(next = shown) {
  if (playing) return;
  playing = true;
  table.setAttribute("aria-busy", true);
  try {
    do {
      if (next !== shown) await switchTo(next);
      next = await playUpdates();
    } while (next !== shown);
  } finally {
    playing = false;
    relax();
    drawCurtain();
    table.setAttribute("aria-busy", busy());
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
      continue;
    }
    shown.saw(update);
    if (shown !== home && !update.missed) return home;
    await showAsSeen();
  }
  if (curtain && shown === home) return home.over ? [...sharers.values()].find((line) => line.over) ?? home : home;
  return !shown.over && !shown.waitedFor && waitingSharer() ? home : shown;
}

const rollsDice = (update) => update.beats.some((beat) => beat.throw);
const waitingSharer = () => [...sharers.values()].find((line) => line.waitedFor);
const showAsSeen = () => play({ regions: shown.regions, beats: [], log: shown.log });

async function switchTo(line) {
  shown = line;
  for (const update of line.updates) update.missed = true;
  while (line.updates.length && (line === home ? !rollsDice(line.updates[0]) : line.over)) line.saw(line.updates.shift());
  drawCurtain();
  showCompany(shown);
  await showAsSeen();
}

function drawCurtain() {
  if (!curtain) return;
  const next = home.updates.some(rollsDice) ? null : waitingSharer();
  curtain.hidden = shown !== home;
  for (const card of curtain.children) card.hidden = sharers.get(card) !== (next ?? undefined);
}

function act(target) {
  const { move, command, toggle } = target.closest("[data-move], [data-command], [data-toggle]")?.dataset ?? {};
  if (toggle) document.getElementById(toggle).toggleAttribute("hidden");
  else if (target.closest("[data-skip]")) hurry("always");
  else if (playing) hurry();
  else if (target.closest("#curtain button")) catchUp(waitingSharer());
  else if ((move || command) && !busy()) {
    const chosen = move ?? JSON.parse(command);
    if (!document.dispatchEvent(new CustomEvent("moving", { detail: chosen, cancelable: true }))) return;
    awaiting = chosen;
    shown.send(awaiting);
    table.setAttribute("aria-busy", true);
  }
}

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

follow();
