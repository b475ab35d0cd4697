// A ring around something on the table. It follows the thing, which may be in a map that pans or a list that scrolls.

const MARGIN = 5;
const LOOK_MS = 120;

const ring = Object.assign(document.createElement("div"), { id: "pointer", hidden: true });
document.body.append(ring);
let watch = null;

function inSight(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

/** Rings the first thing in sight that one of the selectors finds. With none, takes the ring away. */
export function pointAt(...selectors) {
  clearInterval(watch);
  ring.hidden = true;
  if (!selectors.length) return;
  let last = null;
  watch = setInterval(() => {
    const target = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]).find(inSight);
    ring.hidden = !target || document.getElementById("table").ariaBusy === "true";
    if (ring.hidden) return;
    if (target !== last && target instanceof HTMLElement) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    last = target;
    const { left, top, width, height } = target.getBoundingClientRect();
    const box = { left: left - MARGIN, top: top - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    for (const [side, pixels] of Object.entries(box)) ring.style[side] = `${pixels}px`;
  }, LOOK_MS);
}
