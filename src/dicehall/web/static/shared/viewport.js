// Pans and zooms the SVG that has `data-viewport` (its bounds) and `data-focus` (the points to keep in sight).
// `data-scales` may give the smallest scale at which all of it is shown, and the scale to use below that.
// With `data-free`, the scale that the player chose is kept as the focus moves.
// Heavy art goes in an SVG with `data-backdrop` and the same bounds, which slides without being drawn again.

import { paced } from "./pace.js";

const CLOSEST = 1.55; // Pixels to a map unit, when the camera chooses.
const SMALLEST_READABLE = 0.95;
const ZOOM_RANGE = [0.08, 3];
const FOCUS_ROOM = 400; // Map units that should fit around a point in focus.
const GLIDE_MS = 550;

const stage = document.getElementById("region-board");
const pointers = new Map();
let camera = null; // { x, y, scale }: the centre, and pixels to a unit.
let known = { bounds: "", points: [] };
let focus = [0, 0];
let goal = null; // Where the camera is, or is gliding to.
let subject = null; // The point that it last went to see, until the player steers it.
let frame = 0;
let travelled = 0;
let room = null; // The stage's size. Asking for it during an update would have the page laid out an extra time.

const measure = () => (room = { width: stage.clientWidth, height: stage.clientHeight });
const map = () => stage.querySelector("[data-viewport]");
const bounds = () => known.bounds.split(" ").map(Number);
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const centre = (at, start, length, seen) =>
  seen >= length - 1 ? start + length / 2 : clamp(at, start + seen / 2, start + length - seen / 2);

/** Call after the map changes. The camera follows whichever point of focus is new. */
export function follow() {
  if (!map()) return void (camera = null, (known = { bounds: "", points: [] }));
  if (!camera) measure();
  const points = JSON.parse(map().dataset.focus);
  const fresh = points.find((point) => !known.points.includes(String(point)));
  const moved = fresh || !points.some((point) => String(point) === String(focus));
  const grew = known.bounds !== map().dataset.viewport;
  known = { bounds: map().dataset.viewport, points: points.map(String) };
  if (moved) focus = fresh ?? points[0];
  if (!moved && !grew) return;
  subject = focus;
  glide(framing(false, !grew && "free" in map().dataset ? camera?.scale : undefined));
}

/** Bring a point into sight, without changing the scale. Returns whether the camera had to move. */
export function lookAt(point) {
  if (!camera) return false;
  subject = point;
  const view = including(point, camera);
  if (Math.hypot(view.x - camera.x, view.y - camera.y) < 1) return false;
  glide(view);
  return true;
}

/** The view, moved only if the point is not well inside it. */
function including(point, view) {
  const [left, top, width, height] = bounds();
  const toward = (at, now, start, length, pixels) => {
    const seen = pixels / view.scale;
    const inSight = Math.abs(at - now) <= seen / 2 - (seen >= length - 1 ? 0 : seen / 4);
    return inSight ? now : centre(at, start, length, seen);
  };
  return {
    x: toward(point[0], view.x, left, width, room.width),
    y: toward(point[1], view.y, top, height, room.height),
    scale: view.scale,
  };
}

/** The same place in an area of another size. A view that the player chose stays as it is. */
function resized() {
  if (!subject) return goal;
  const [left, top, width, height] = bounds();
  const scale = ("free" in map().dataset && goal.scale) || framing(false).scale;
  if (!goal.scale) return including(subject, framing(false));
  const x = centre(goal.x, left, width, room.width / scale);
  const y = centre(goal.y, top, height, room.height / scale);
  return including(subject, { x, y, scale });
}

function framing(whole, kept) {
  const [left, top, width, height] = bounds();
  const { width: clientWidth, height: clientHeight } = room;
  const fit = Math.min(clientWidth / width, clientHeight / height, CLOSEST);
  const readable = Math.min(SMALLEST_READABLE, Math.min(clientWidth, clientHeight) / (0.9 * FOCUS_ROOM));
  const [least, close] = map().dataset.scales?.split(" ").map(Number) ?? [readable, readable];
  const scale = kept ?? (whole || fit >= least ? fit : close);
  return {
    x: centre(focus[0], left, width, clientWidth / scale),
    y: centre(focus[1], top, height, clientHeight / scale),
    scale,
  };
}

function show(view) {
  camera = view;
  const width = room.width / view.scale;
  const height = room.height / view.scale;
  if (!width || !height) return;
  const [x, y] = [view.x - width / 2, view.y - height / 2];
  map().setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  const backdrop = stage.querySelector("[data-backdrop]");
  if (!backdrop) return;
  const [left, top, across, down] = bounds();
  const pixels = (units) => `${units * view.scale}px`;
  Object.assign(backdrop.style, { width: pixels(across), height: pixels(down), translate: `${pixels(left - x)} ${pixels(top - y)}` });
}

function glide(to) {
  cancelAnimationFrame(frame);
  goal = to;
  if (!camera || !paced(GLIDE_MS)) return show(to);
  const from = camera;
  const start = performance.now();
  const step = (now) => {
    const done = clamp((now - start) / (paced(GLIDE_MS) || 1), 0, 1);
    const mix = (key) => from[key] + (to[key] - from[key]) * (1 - (1 - done) ** 3);
    show({ x: mix("x"), y: mix("y"), scale: mix("scale") });
    if (done < 1) frame = requestAnimationFrame(step);
  };
  frame = requestAnimationFrame(step);
}

/** The view after zooming, with the point at this offset from the centre staying where it is. */
function zoomed(factor, dx = 0, dy = 0) {
  const scale = clamp(camera.scale * factor, ...ZOOM_RANGE);
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + dx * shift, y: camera.y + dy * shift, scale };
}

function jump(view) {
  cancelAnimationFrame(frame);
  goal = view;
  show(view);
}

function steer(view) {
  subject = null;
  jump(view);
}

stage.addEventListener("wheel", (event) => {
  if (!camera) return;
  event.preventDefault();
  const box = stage.getBoundingClientRect();
  const factor = Math.exp(-clamp(event.deltaY, -100, 100) / 500);
  steer(zoomed(factor, event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2));
}, { passive: false });

stage.addEventListener("pointerdown", (event) => {
  if (!camera || event.button) return;
  pointers.set(event.pointerId, event);
});

addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  pointers.set(event.pointerId, event);
  const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const other = [...pointers.values()].find((pointer) => pointer !== event);
  travelled += Math.hypot(dx, dy);
  if (other) {
    const span = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
    steer(zoomed(span(event) / span(last)));
  } else if (travelled > 8) {
    steer({ ...camera, x: camera.x - dx / camera.scale, y: camera.y - dy / camera.scale });
  }
});

for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => pointers.delete(event.pointerId));

// The end of a drag is not a click on whatever lies under the pointer.
stage.addEventListener("click", (event) => event.isTrusted && travelled > 8 && event.stopPropagation(), true);
addEventListener("pointerdown", () => pointers.size || (travelled = 0), true);

for (const button of document.querySelectorAll("[data-zoom]")) {
  const { zoom } = button.dataset;
  button.addEventListener("click", () => {
    if (!camera) return;
    subject = null;
    glide(zoom === "fit" ? framing(true) : zoomed(zoom === "in" ? 1.35 : 1 / 1.35));
  });
}

new ResizeObserver(() => measure().height && camera && map() && jump(resized())).observe(stage);
