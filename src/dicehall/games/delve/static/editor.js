// Dragging a room: onto free ground moves it, and onto another room draws a passage between them.
import { send } from "../../../static/workshop/editor.js";
import "./sectors.js";

const STILL = 8; // Pixels that a click may wander.
const stage = document.getElementById("region-board");
const byId = (id) => document.getElementById(id);
let drag = null;
let dropped = false;

const onMap = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("map").getScreenCTM().inverse());

/** What letting go here would do, and a path that shows it. A room with a true floor plan moves by finer steps. */
function outcome(event) {
  const { handle, start } = drag;
  const { room, centre } = handle.dataset;
  const [x, y] = JSON.parse(centre);
  const other = document.elementFromPoint(event.clientX, event.clientY)?.closest(".handle");
  if (other && other !== handle) {
    return [{ op: "join", room, value: other.dataset.room }, { d: `M${x} ${y}L${JSON.parse(other.dataset.centre).join(" ")}` }];
  }
  const [cell, now, parts] = [JSON.parse(byId("handles").dataset.cell), onMap(event), "floor" in handle.dataset ? 5 : 1];
  const by = [now.x - start.x, now.y - start.y].map((far, axis) => Math.round((far / cell[axis]) * parts) / parts);
  const shown = { d: handle.querySelector("path").getAttribute("d"), transform: `translate(${x + by[0] * cell[0]} ${y + by[1] * cell[1]})` };
  return [by.some(Boolean) ? { op: "move", room, by } : null, shown];
}

// A finger pans the map, unless it starts on the chosen room.
stage.addEventListener("pointerdown", (event) => {
  const handle = event.target.closest(event.pointerType === "touch" ? ".handle.chosen" : ".handle");
  dropped = false;
  if (!handle || event.button) return;
  event.stopPropagation();
  drag = { handle, start: onMap(event), from: event, moved: false };
}, true);

addEventListener("pointermove", (event) => {
  if (!drag || !(drag.moved ||= Math.hypot(event.clientX - drag.from.clientX, event.clientY - drag.from.clientY) > STILL)) return;
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  for (const [name, value] of Object.entries(outcome(event)[1])) path.setAttribute(name, value);
  byId("dragged").replaceChildren(path);
});

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, (event) => {
    dropped = Boolean(drag?.moved);
    const operation = dropped && name === "pointerup" && outcome(event)[0];
    drag = null;
    byId("dragged")?.replaceChildren();
    if (operation) send(operation);
  });
}

stage.addEventListener("click", (event) => event.isTrusted && dropped && event.stopPropagation(), true);
