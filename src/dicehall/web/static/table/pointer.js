// A ring around something on the table. It follows the thing, which may be in a map that pans or a list that scrolls.

import { lookAt } from "../shared/viewport.js";

const MARGIN = 5;
const ODDS_BADGE = 8; // Pixels by which a chance stands above its button.
const LOOK_MS = 120;

const ring = Object.assign(document.createElement("div"), { id: "pointer", hidden: true });
document.body.append(ring);
let watch = null;

function inSight(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return new DOMPoint(left + width / 2, top + height / 2);
}

function topmostAt(element) {
  const { x, y } = middleOf(element);
  return document.elementFromPoint(x, y);
}

// A place on a map is in plain view even with a piece on it, but then a tap on its middle goes to the piece.
const takesATap = (element) => element.contains(topmostAt(element));
const isUncovered = (element) => (element.closest("[data-viewport]") ?? element).contains(topmostAt(element));

function bringIntoSight(element) {
  const map = element.closest("[data-viewport]");
  if (!map) return element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y } = middleOf(element).matrixTransform(map.getScreenCTM().inverse());
  lookAt([x, y]);
}

/** Rings the first thing in sight that one of the selectors finds. With none, takes the ring away. */
export function pointAt(...selectors) {
  clearInterval(watch);
  ring.hidden = true;
  if (!selectors.length) return;
  let last = null;
  watch = setInterval(() => {
    const found = selectors.map((selector) => [...document.querySelectorAll(selector)].filter(inSight)).find((some) => some.length) ?? [];
    const target = found.find(takesATap) ?? found.find(isUncovered) ?? (found.includes(last) ? last : found[0]);
    ring.hidden = !target || document.getElementById("table").ariaBusy === "true";
    if (ring.hidden) return;
    if (target !== last && !isUncovered(target)) bringIntoSight(target);
    last = target;
    const { left, top, width, height } = target.getBoundingClientRect();
    const above = MARGIN + (target.matches("button[data-odds]") ? ODDS_BADGE : 0);
    const box = { left: left - MARGIN, top: top - above, width: width + 2 * MARGIN, height: height + above + MARGIN };
    for (const [side, pixels] of Object.entries(box)) ring.style[side] = `${pixels}px`;
  }, LOOK_MS);
}
