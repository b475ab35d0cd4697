// Puts on the page only the part of the map that is in sight, so that a great world costs no more than a small one.

import { layLand, laySites } from "./chart/laying.js";

const FAR = 0.36; // Pixels to a map unit, below which trees and lesser names are only specks.
const READABLE = 0.75;
const RULER = { top: 20, left: 26, spacing: 34 }; // Pixels.

const stage = document.getElementById("region-board");
let width = stage.clientWidth; // Asking for it after a patch would lay the whole page out once more.

function element(name, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return Object.assign(made, { textContent: text });
}

/** W5: the coordinates stay at the edge of what is in sight, at one size. */
function drawRulers(map, box, scale) {
  const cell = map.dataset.cell * scale;
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * cell >= RULER.spacing) ?? 100;
  const marks = (start, length, cells) =>
    Array.from({ length: Math.ceil(cells / every) }, (_, n) => [n * every, (n * every + 0.5) * cell - start * scale])
      .filter(([, at]) => at > RULER.left && at < length * scale);
  const [across, down] = JSON.parse(map.dataset.size);
  const rulers = map.querySelector("#rulers");
  rulers.setAttribute("transform", `translate(${box.x} ${box.y}) scale(${1 / scale})`);
  rulers.firstElementChild.setAttribute("d", `M0 0H${box.width * scale}V${RULER.top}H${RULER.left}V${box.height * scale}H0z`);
  const wanted = [
    ...marks(box.x, box.width, across).map(([number, x]) => [number, x, RULER.top - 6]),
    ...marks(box.y, box.height, down).map(([number, y]) => [number, RULER.left / 2, y + 4]),
  ];
  // The labels are reused, because adding an element makes the browser match every `:has` again.
  while (rulers.children.length <= wanted.length) rulers.append(element("text", {}, " "));
  rulers.querySelectorAll("text").forEach((label, place) => {
    const [number, x, y] = wanted[place] ?? [" ", 0, 0];
    if (label.firstChild.data !== String(number)) label.firstChild.data = number;
    label.setAttribute("transform", `translate(${x} ${y})`);
  });
}

function refresh() {
  const map = document.getElementById("map");
  const box = map?.viewBox.baseVal;
  if (!box?.width || !width) return;
  const scale = width / box.width;
  const cell = Number(map.dataset.cell);
  const spare = 2 * cell;
  const inSight = (x, y, side) =>
    x + side + spare > box.x && x - spare < box.x + box.width && y + side + spare > box.y && y - spare < box.y + box.height;
  map.toggleAttribute("data-far", scale < FAR);
  const grow = Math.max(1, READABLE / scale);
  map.style.setProperty("--grow", grow.toFixed(1));
  layLand(document.getElementById("chunks"), box, scale < FAR);
  const sites = map.querySelector("#sites[data-keep]");
  // In coarse steps and only so far, because each change restyles every site.
  sites?.style.setProperty("--grow", Math.min(3, Math.round(grow * 4) / 4));
  if (sites) laySites(sites, box);
  for (const site of sites ? [] : map.querySelectorAll(".site")) {
    const display = inSight(...JSON.parse(site.dataset.at).map((at) => at * cell), cell) ? "inline" : "none";
    if (site.getAttribute("display") !== display) site.setAttribute("display", display);
  }
  drawRulers(map, box, scale);
}

new MutationObserver(refresh).observe(stage, { subtree: true, attributeFilter: ["viewBox"] });
new ResizeObserver(() => {
  width = stage.clientWidth;
  refresh();
}).observe(stage);
document.addEventListener("shown", refresh);
refresh();
