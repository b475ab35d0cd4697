// Plays the server's updates in order: each beat's die, line and effects, and then the new regions.

import { patchKeepingDrafts } from "../shared/drafts.js";
import { paced } from "../shared/pace.js";
import { follow } from "../shared/viewport.js";

const PAUSE_MS = { tumble: 520, read: 520, scene: 600, effect: 380, line: 120 };

const FRAME_MS = 100;
const ANNOUNCED = 50;
const table = document.getElementById("table");
const afterRegions = table.querySelector(":scope > :is(#curtain, .story)");
const log = document.getElementById("log");
const tray = document.getElementById("tray");
const announcer = document.getElementById("announcer");
/** What the server last drew in each region. */
const drawn = new Map();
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

/** Lets the browser draw, so that an update's parts are not one long frame. With no animation, nothing could stutter. */
export function painted() {
  if (!paced(1)) return Promise.resolve();
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_MS);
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
  return document.getElementById(id) ?? table.insertBefore(added(), afterRegions);
}

/** A fault in one part of an update must not cost the rest, which the server will not send again. */
function attempt(part) {
  try {
    part();
  } catch (error) {
    reportError(error);
  }
}

/** A region that is no longer drawn comes as null. */
function showRegion(name, html) {
  if (html === null) {
    drawn.delete(name);
    document.getElementById(`region-${name}`)?.remove();
  } else {
    drawn.set(name, html);
    patchKeepingDrafts(region(name), html);
  }
}

function showRegions(regions, names) {
  for (const name of names) {
    if (name in regions) attempt(() => showRegion(name, regions[name]));
  }
  attempt(follow);
  if (names.length) document.dispatchEvent(new Event("shown"));
}

/** What a GM or a player says is shown where the dice fall, since the story may be out of sight. */
function proclaim({ spoken: textContent, stays }) {
  if (stays) return document.dispatchEvent(new CustomEvent("narrated", { detail: textContent }));
  tray.replaceChildren(Object.assign(document.createElement("p"), { className: "proclaimed parchment", textContent }));
}

/** The log itself is no live region, or a reconnection or "earlier" would read the whole story out again. */
function announce(line) {
  const said = line.cloneNode(true);
  for (const part of said.querySelectorAll(".rule, [aria-hidden=true]")) part.remove();
  announcer.append(Object.assign(document.createElement("p"), { textContent: said.textContent.trim() }));
  while (announcer.children.length > ANNOUNCED) announcer.firstChild.remove();
}

/** Takes away what was shown or said in passing: the die, a speech, and the screen reader's lines. */
export function clearTransients() {
  tray.replaceChildren();
  announcer.replaceChildren();
}

/** Shows these regions and no others, and this story. */
export function showWhole(regions, story) {
  log.innerHTML = story;
  const all = withAbsent(regions);
  showRegions(all, Object.keys(all));
  log.scrollTop = log.scrollHeight;
}

const nameOf = (element) => element.id.slice("region-".length);

/** The stage's and the bar's regions are part of the page. Those beside them come and go. */
function withAbsent(regions) {
  const present = [...table.querySelectorAll(":scope > .region")].map((element) => [nameOf(element), null]);
  return { ...Object.fromEntries(present), ...regions };
}

async function playBeat(beat, regions, animated) {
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
  for (const cue of beat.cues) await (cue.spoken ? proclaim(cue) : perform(cue));
  await pause(beat.throw ? "read" : beat.show.length ? "scene" : beat.effects.length ? "effect" : "line");
}

/** Cues change the picture by hand. Returns a function that gives the server's drawing of each region they touched. */
function watchCues() {
  const records = [];
  const observer = new MutationObserver((more) => records.push(...more));
  observer.observe(table, { subtree: true, childList: true, attributeFilter: ["class", "transform", "aria-current", "value"] });
  return () => {
    const touched = [...records, ...observer.takeRecords()].map(({ target }) => target.closest(".region"));
    observer.disconnect();
    const names = [...new Set(touched)].filter(Boolean).map(nameOf);
    return Object.fromEntries(names.filter((name) => drawn.has(name)).map((name) => [name, drawn.get(name)]));
  };
}

/** Such as a journal that nobody is reading, which can wait for the next frame. */
const isClosed = (name) => document.getElementById(`region-${name}`)?.querySelector(":scope > [hidden]:only-child");

/** An update with a `log` does not follow on from the one before. One that is `whole` has every region. */
export async function play({ regions, beats, log: wholeLog, whole }) {
  if (wholeLog !== undefined) {
    log.innerHTML = wholeLog;
    clearTransients();
    document.dispatchEvent(new Event("jumped"));
  }
  if (beats.length) tray.replaceChildren();
  const [animated, touched] = [[], watchCues()];
  for (const beat of beats) await playBeat(beat, regions, animated).catch(reportError);
  for (const element of animated) delete element.dataset.effect;
  const last = { ...touched(), ...(whole ? withAbsent(regions) : regions) };
  const names = Object.keys(last);
  const closed = names.filter((name) => !whole && last[name] && isClosed(name));
  showRegions(last, names.filter((name) => !closed.includes(name)));
  log.scrollTop = log.scrollHeight;
  for (const name of closed) {
    await painted();
    showRegions(last, [name]);
  }
}

// A hidden tab's timers are slowed, and nobody is watching.
document.addEventListener("visibilitychange", () => document.hidden && wake());

new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);

log.addEventListener("click", async ({ target }) => {
  if (!target.dataset.earlier) return;
  target.disabled = true;
  const response = await fetch(target.dataset.earlier).catch(() => null);
  target.disabled = false;
  if (!response?.ok) return;
  const earlier = await response.text();
  if (!target.isConnected) return;
  const fromBottom = log.scrollHeight - log.scrollTop;
  target.parentElement.outerHTML = earlier;
  log.scrollTop = log.scrollHeight - fromBottom;
});
