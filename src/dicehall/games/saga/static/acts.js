// Acts out the story's cues: the party walks, and fights.

import { leisurely, performWith, wait } from "../../../static/table/playback.js";
import { beginRound, changeLife, cover, muster, strike } from "./blows.js";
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

performWith(async (cue) => {
  if (cue.walk) await walk(cue.walk);
  if (cue.muster) muster();
  if (cue.round) beginRound();
  if (cue.cover) await cover(cue);
  if (cue.blow) await strike(cue);
  if (cue.life) changeLife(cue.life, cue.change);
  if (cue.asked) asked();
  if (cue.echo) echo(cue.echo);
  if (cue.alarm) open("desk");
});

document.addEventListener("shown", () => walking?.cancel());
