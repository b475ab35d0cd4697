// Painting the land, founding sites and dragging them. The arrow keys move the nib, and Enter uses the tool there.
import { look, send, view } from "../../../static/workshop/editor.js";
import { lookAt } from "../../../static/shared/viewport.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const stage = document.getElementById("region-board");
const byId = (id) => document.getElementById(id);
const map = () => byId("map").dataset;
let stroke = null; // By "x,y", the cells painted since the pointer went down.
let held = null; // The site being dragged.
let nib = [0, 0];

const inside = (cell) => cell.every((at, axis) => at >= 0 && at < JSON.parse(map().size)[axis]);
const squares = (cells) => cells.map(([x, y]) => `M${x * map().cell} ${y * map().cell}h${map().cell}v${map().cell}h-${map().cell}z`).join("");

function cellAt(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("map").getScreenCTM().inverse());
  return [x, y].map((units) => Math.floor(units / map().cell));
}

function under([x, y]) {
  const size = map().tool === "brush" ? Number(view.brush ?? 1) : 1;
  return Array.from({ length: size ** 2 }, (_, n) => [x + (n % size) - (size - 1) / 2, y + Math.floor(n / size) - (size - 1) / 2]).filter(inside);
}

/** A quick hand skips cells, and a road must not. */
function moveNib(to) {
  const [from, steps] = [nib, Math.max(1, ...to.map((at, axis) => Math.abs(at - nib[axis])))];
  for (let step = 1; stroke && step <= steps; step++) {
    for (const cell of under(from.map((at, axis) => Math.round(at + ((to[axis] - at) * step) / steps)))) stroke.set(String(cell), cell);
  }
  nib = to;
  byId("nib").setAttribute("d", squares(under(nib)));
  if (stroke) byId("stroke").setAttribute("d", squares([...stroke.values()]));
}

const paint = (cells) => send({ op: "paint", brush: view.tool, cells }).then(() => stroke || byId("stroke").removeAttribute("d"));
const found = () => inside(nib) && send({ op: "found", kind: view.tool, cell: nib });

stage.addEventListener("pointerdown", (event) => {
  if (!event.target.closest("#map") || event.button) return;
  nib = cellAt(event);
  stroke = map().tool === "brush" ? new Map() : null;
  held = map().tool ? null : event.target.closest(event.pointerType === "touch" ? ".site.chosen" : ".site");
  if (held) held = { site: held.dataset.site, from: String(nib) };
  if (stroke || held) event.stopPropagation();
  moveNib(nib);
}, true);

addEventListener("pointermove", (event) => (stroke || held || event.target.closest?.("#map")) && moveNib(cellAt(event)));

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => {
    if (stroke?.size) paint([...stroke.values()]);
    if (held && held.from !== String(nib) && inside(nib)) send({ op: "set", at: ["sites", held.site, "at"], value: nib });
    stroke = held = null;
  });
}

stage.addEventListener("click", (event) => {
  if (!event.target.closest("#map") || !map().tool) return;
  event.stopPropagation();
  if (map().tool === "site") found();
});

stage.addEventListener("keydown", (event) => {
  if (event.target.id !== "map") return;
  if (event.key === "Enter" && map().tool) return map().tool === "site" ? found() : paint(under(nib));
  if (event.key === "Enter") return look(JSON.parse(stage.querySelector(`.site[data-at="[${nib.join(", ")}]"]`)?.dataset.look ?? "{}"));
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const next = nib.map((at, axis) => at + ARROWS[event.key][axis]);
  moveNib(inside(next) ? next : inside(nib) ? nib : [0, 0]);
  lookAt(nib.map((at) => (at + 0.5) * map().cell));
});

// A wide plan scrolls, and the room that is open must be in sight.
document.addEventListener("shown", () => {
  const room = document.querySelector(".floor-plan [aria-pressed=true]");
  const plan = room?.closest(".floor-plan");
  if (!plan) return;
  const [inner, outer] = [room.getBoundingClientRect(), plan.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right) plan.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
});
