// Plays the server's updates in order: each beat's die, line and effects, and then the new regions.

import { paced } from "./pace.js";
import { patch } from "./patch.js";
import { follow } from "./viewport.js";

const PAUSE_MS = { tumble: 520, read: 520, scene: 600, effect: 380, line: 120 };

const ANNOUNCED = 50;
const log = document.getElementById("log");
const tray = document.getElementById("tray");
const announcer = document.getElementById("announcer");
let hurried = false;
let wake = () => {};
let perform = () => {};

/** Skip the pauses until `relax` is called, or "always". */
export function hurry(how = "now") {
  if (hurried !== "always") hurried = how;
  wake();
}

export function relax() {
  if (hurried !== "always") hurried = false;
}

/** Whether there is time for an animation. */
export const leisurely = () => !hurried && paced(1) > 0;

export function wait(milliseconds) {
  if (!leisurely()) return Promise.resolve();
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, paced(milliseconds));
  });
}

const pause = (kind) => wait(PAUSE_MS[kind]);

/** A game's script gives the function that acts a beat's cue out. */
export function performWith(performer) {
  perform = performer;
}

/** A game may add regions as it goes, such as the parts of a growing map. */
function region(name) {
  const id = `region-${name}`;
  const added = () => Object.assign(document.createElement("div"), { id, className: "region" });
  return document.getElementById(id) ?? document.getElementById("table").appendChild(added());
}

function showRegions(regions, names) {
  for (const name of names) {
    if (name in regions) patch(region(name), regions[name]);
  }
  follow();
  if (names.length) document.dispatchEvent(new Event("shown"));
}

/** What a GM or a player says is shown where the dice fall, since the story may be out of sight. */
function proclaim(textContent) {
  tray.replaceChildren(Object.assign(document.createElement("p"), { className: "proclaimed parchment", textContent }));
}

/** The log itself is no live region, or a reconnection or "earlier" would read the whole story out again. */
function announce(line) {
  const said = line.cloneNode(true);
  for (const part of said.querySelectorAll(".rule, [aria-hidden=true]")) part.remove();
  announcer.append(Object.assign(document.createElement("p"), { textContent: said.textContent.trim() }));
  while (announcer.children.length > ANNOUNCED) announcer.firstChild.remove();
}

export async function play({ regions, beats, log: wholeLog }) {
  if (wholeLog !== undefined) {
    log.innerHTML = wholeLog;
    log.scrollTop = log.scrollHeight;
  }
  if (beats.length) tray.replaceChildren();
  const animated = [];
  for (const beat of beats) {
    showRegions(regions, beat.show);
    if (beat.throw) {
      tray.innerHTML = beat.throw;
      await pause("tumble");
    }
    log.insertAdjacentHTML("beforeend", beat.line);
    log.lastElementChild.classList.add("fresh");
    announce(log.lastElementChild);
    log.scrollTop = log.scrollHeight;
    for (const [id, effect] of beat.effects) {
      const element = document.getElementById(id);
      if (!element) continue;
      element.dataset.effect = effect;
      animated.push(element);
    }
    for (const cue of beat.cues) await (cue.spoken ? proclaim(cue.spoken) : perform(cue));
    await pause(beat.throw ? "read" : beat.show.length ? "scene" : beat.effects.length ? "effect" : "line");
  }
  for (const element of animated) delete element.dataset.effect;
  showRegions(regions, Object.keys(regions));
  log.scrollTop = log.scrollHeight;
}

new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);

log.addEventListener("click", async ({ target }) => {
  if (!target.dataset.earlier) return;
  target.disabled = true;
  const response = await fetch(target.dataset.earlier).catch(() => null);
  target.disabled = false;
  if (!response?.ok) return;
  const earlier = await response.text();
  const fromBottom = log.scrollHeight - log.scrollTop;
  target.parentElement.outerHTML = earlier;
  log.scrollTop = log.scrollHeight - fromBottom;
});
