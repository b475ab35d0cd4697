// Acts the story's cues out on the board. It changes only the picture: the next update puts all right.

import { paced } from "../../../static/shared/pace.js";
import { leisurely, performWith, wait } from "../../../static/table/playback.js";
import { lookAt } from "../../../static/shared/viewport.js";
import { between, byId, draw, picture, placed, whereIs } from "./drawing.js";

const MS = { glide: 350, step: 300, flight: 520, burst: 420, flash: 520, chant: 950, turn: 380, fade: 450, find: 1500, number: 900 };
const FIND_RADIUS = 74;

const moved = ([x, y], more = "") => ({ transform: `translate(${x}px, ${y}px) ${more}` });

async function watch(point) {
  if (lookAt(point)) await wait(MS.glide);
}

/** Play an animation, and wait for it unless the viewer is in a hurry. */
async function animate(element, frames, duration, pause = duration) {
  if (!leisurely()) return;
  const animation = element.animate(frames, { duration: paced(duration), easing: "ease-in-out" });
  await wait(pause);
  if (!leisurely()) animation.finish();
}

/** Something that is on the board only while it is animated. */
function passing(fill, frames, duration, pause = duration) {
  if (!leisurely()) return;
  const group = draw(byId("effects"), "g", { opacity: 0 });
  fill(group);
  setTimeout(() => group.remove(), paced(duration));
  return animate(group, frames, duration, pause);
}

function pop(at, fill, duration, pause) {
  const frame = (scale, opacity, offset) => ({ ...moved(at, `scale(${scale})`), opacity, offset });
  return passing(fill, [frame(0.3, 0, 0), frame(1, 1, 0.25), frame(1, 1, 0.85), frame(1.1, 0, 1)], duration, pause);
}

const above = ([x, y]) => [x, y - 72];
const art = (id, size) => (group) => picture(group, "things", id, size);

const ACTS = {
  async turn({ side, text }) {
    byId("phases").className = `side-${side}`;
    byId("whose-turn").textContent = text;
    for (const trail of byId("trails").querySelectorAll(`.side-${side}`)) trail.remove();
    ACTS.phase({ phase: 1 });
    await wait(MS.turn);
  },

  phase({ phase }) {
    byId("phases").querySelectorAll("li").forEach((step, place) => (step.ariaCurrent = place + 1 === phase ? "step" : null));
  },

  power({ side, change }) {
    const count = byId(`power-${side}`);
    count.textContent = Number(count.textContent) + change;
    if (change) animate(count, [{ scale: 1 }, { scale: 1.7 }, { scale: 1 }], MS.flash);
  },

  async walk({ piece, points }, from) {
    await watch(between(from, points.at(-1), 0.5));
    const side = byId(`piece-${piece}`).getAttribute("class").match(/side-\d/)[0];
    draw(byId("trails"), "polyline", { class: side, points: [from, ...points].join(" ") });
    byId(`piece-${piece}`).setAttribute("transform", placed(points.at(-1)));
    await animate(byId(`piece-${piece}`), [from, ...points].map((at) => moved(at)), MS.step * points.length);
  },

  bump: ({ piece, at }, from) => animate(byId(`piece-${piece}`), [from, between(from, at, 0.5), from].map((each) => moved(each)), MS.flash),

  async chant({ runes }, from) {
    await watch(from);
    await pop(above(from), (group) => runes.forEach(([rune, family], place) => {
      const x = 62 * (place - (runes.length - 1) / 2);
      const stone = draw(group, "g", { class: `stone ${family}` });
      draw(stone, "rect", { x: x - 28, y: -28, width: 56, height: 56, rx: 14 });
      picture(stone, "runes", rune, 52, x);
    }), MS.chant);
  },

  async fly({ art: id, victim, at = whereIs(victim), burst }, from) {
    if (!at) return;
    await watch(between(from, at, 0.6));
    // The pictures point to the lower right.
    const turn = `rotate(${Math.atan2(at[1] - from[1], at[0] - from[0]) - Math.PI / 4}rad)`;
    await passing(art(id, 74), [from, at].map((each) => ({ ...moved(each, turn), opacity: 1 })), MS.flight);
    if (burst) await pop(at, art("burst", 190), MS.burst);
  },

  async clash({ victim }, from) {
    const at = whereIs(victim) ?? from;
    await watch(at);
    await pop(above(between(from, at, 0.8)), art("clash", 84), MS.flash);
  },

  async flash({ art: id }, from) {
    await watch(from);
    await pop(above(from), art(id, 84), MS.flash);
  },

  async reveal({ art: id, text }, from) {
    await watch(from);
    const [x, y] = above(from);
    const highest = byId("board").viewBox.baseVal.y + FIND_RADIUS; // Or the top of the view would cut it off.
    await pop([x, Math.max(y, highest)], (group) => {
      draw(group, "circle", { r: FIND_RADIUS, class: "find" });
      picture(group, "things", id, 130);
      draw(group, "text", { y: 112, class: "find" }).textContent = text;
    }, MS.find);
  },

  life({ piece, life, change }, from) {
    for (const count of document.querySelectorAll(`[data-life="${piece}"]`)) count.textContent = life;
    const fill = (group) => (draw(group, "text", { class: change < 0 ? "loss" : "gain" }).textContent = change < 0 ? `−${-change}` : `+${change}`);
    return passing(fill, [{ ...moved(from), opacity: 1 }, { opacity: 1 }, { ...moved(above(from)), opacity: 0 }], MS.number, MS.flash);
  },

  async appear({ piece, markup }) {
    if (!byId(`piece-${piece}`)) byId("counters").insertAdjacentHTML("beforeend", markup);
    const at = whereIs(piece);
    await watch(at);
    await animate(byId(`piece-${piece}`), [moved(at, "scale(0)"), moved(at, "scale(1.5)"), moved(at)], MS.chant);
  },

  async leave({ pieces }) {
    const counters = pieces.map((piece) => byId(`piece-${piece}`)).filter(Boolean);
    for (const counter of counters) animate(counter, [{ opacity: 1 }, { opacity: 0 }], MS.fade, 0);
    await wait(MS.fade);
    for (const counter of counters) counter.remove();
  },
};

document.addEventListener("jumped", () => byId("trails").replaceChildren());

performWith((cue) => {
  const from = whereIs(cue.piece);
  if (from || cue.piece === undefined || cue.act === "appear") return ACTS[cue.act](cue, from);
});
