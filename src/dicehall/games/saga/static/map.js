// Clicks and keys on the map: the leader lays a course, and the cartographer pins and paints.

import { lookAt } from "../../../static/shared/viewport.js";
import { queued, send } from "../../../static/table/sending.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const stage = document.getElementById("region-board");
const table = document.getElementById("table");
const byId = (id) => document.getElementById(id);
let pinned = null;
let aim = null;

function cellAt(map, event) {
  const site = event.target.closest("[data-at]");
  if (site && !event.isTrusted) return JSON.parse(site.dataset.at);
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
  const cell = [x, y].map((units) => Math.floor(units / map.dataset.cell));
  const size = JSON.parse(map.dataset.size);
  if (site && event.target.matches("text")) return JSON.parse(site.dataset.at);
  return cell.every((at, axis) => at >= 0 && at < size[axis]) ? cell : null;
}

function holdPin(held) {
  byId("pen-pin").setAttribute("aria-pressed", held);
  byId("pin-form").hidden = true;
}

stage.addEventListener("click", (event) => {
  const pinning = byId("pen-pin")?.getAttribute("aria-pressed") === "true";
  if (event.target.closest("#pen-pin")) return holdPin(!pinning);
  const map = event.target.closest("#map");
  const cell = map && cellAt(map, event);
  if (!cell) return;
  document.dispatchEvent(new CustomEvent("pointed", { detail: cell }));
  const letter = byId("pen-paint")?.value;
  if (pinning || letter) event.stopPropagation();
  if (pinning) {
    pinned = cell;
    const form = Object.assign(byId("pin-form"), { hidden: false });
    form.elements.text.value = map.querySelector(`[data-pin="${cell}"] text`)?.textContent ?? "";
    form.elements.text.focus();
  } else if (letter) {
    send({ type: "paint", hero: Number(byId("pens").dataset.hero), cells: [cell], letter });
  } else if (map.dataset.leader && !event.target.closest("[data-move]") && table.getAttribute("aria-busy") !== "true") {
    event.stopPropagation();
    send({ type: "plot", hero: Number(map.dataset.leader), to: cell });
  }
});

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "set_pin", hero: Number(byId("pens").dataset.hero), at: pinned, text: event.target.elements.text.value });
  holdPin(false);
});

// The arrow keys move the end of the course, and Enter sets out. Keys can outrun the server, so the end is kept here.
stage.addEventListener("keydown", (event) => {
  const { leader, goal, size } = event.target.dataset;
  if (!leader) return;
  if (event.key === "Enter" && aim) send({ type: "plot", hero: Number(leader), to: aim, go: true });
  else if (event.key === "Enter") document.querySelector(".course-call button")?.click();
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  aim = (aim ?? JSON.parse(goal)).map((at, axis) => Math.max(0, Math.min(JSON.parse(size)[axis] - 1, at + ARROWS[event.key][axis])));
  lookAt(aim.map((at) => (at + 0.5) * event.target.dataset.cell));
  send({ type: "plot", hero: Number(leader), to: aim });
});

document.addEventListener("shown", () => {
  if (!queued()) aim = null;
});
