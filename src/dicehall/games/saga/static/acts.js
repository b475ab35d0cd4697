// Acts out the story's cues: the party walks, and life is lost and regained.

import { leisurely, performWith, wait } from "../../../static/table/playback.js";
import { asked, echo } from "./echoes.js";
import { open } from "./panels.js";

const STEP_MS = 170;
const LONGEST_WALK_MS = 1600;
let walking = null;

async function walk(cells) {
  const [map, pawn] = ["map", "pawn"].map((id) => document.getElementById(id));
  if (!map || !pawn || !leisurely()) return;
  const at = (cell) => cell.map((place) => `${(place + 0.5) * map.dataset.cell}px`);
  const duration = Math.min(LONGEST_WALK_MS, STEP_MS * cells.length);
  walking = pawn.animate(cells.map((cell) => ({ transform: `translate(${at(cell)})` })), { duration, fill: "forwards" });
  await wait(duration - 500);
}

function changeLife(id, change) {
  const gauge = document.getElementById(id)?.querySelector(".gauge.life");
  if (!gauge || !leisurely()) return;
  const bar = gauge.querySelector("progress");
  bar.value = Math.max(0, bar.value + change);
  gauge.querySelector("b").textContent = bar.value;
  const number = Object.assign(document.createElement("span"), {
    className: `floating ${change > 0 ? "up" : change ? "down" : ""}`,
    textContent: change > 0 ? `+${change}` : change ? `−${-change}` : "0",
  });
  const { left, top, width, height } = document.getElementById(id).getBoundingClientRect();
  Object.assign(number.style, { left: `${left + width / 2}px`, top: `${top + height / 3}px` });
  document.body.append(number);
  number.addEventListener("animationend", () => number.remove());
}

performWith(async (cue) => {
  if (cue.walk) await walk(cue.walk);
  if (cue.life) changeLife(cue.life, cue.change);
  if (cue.asked) asked();
  if (cue.echo) echo(cue.echo);
  if (cue.alarm) open("desk");
});

document.addEventListener("shown", () => walking?.cancel());
