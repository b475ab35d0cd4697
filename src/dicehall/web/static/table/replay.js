// Steps through a table's story. Nothing here can play a move.

import { ask } from "../shared/asking.js";
import { hurry, play, relax } from "./playback.js";
import { follow } from "../shared/viewport.js";
import "../shared/rules.js";

const BETWEEN_MS = 500;

const bar = document.getElementById("replay");
const [slider, count, eyes, player] = ["input", "output", "select", "[data-replay=play]"].map((part) => bar.querySelector(part));
const last = Number(slider.max);
let shown = Number(slider.value);
let wanted = shown;
let busy = false;
let playing = false;

function setPlaying(on) {
  playing = on;
  player.setAttribute("aria-pressed", on);
}

async function goTo(at) {
  wanted = Math.max(0, Math.min(last, at));
  if (busy) return hurry();
  busy = true;
  while (wanted !== shown) {
    const response = await ask(`${location.pathname}/${wanted}?eyes=${eyes.value}&shown=${shown}`);
    if (!response) break;
    const update = await response.json();
    shown = update.at;
    if (shown === wanted) slider.value = shown;
    count.value = `${shown} / ${last}`;
    markPlace();
    relax();
    await play(update);
    if (playing) await new Promise((resolve) => setTimeout(resolve, BETWEEN_MS));
    if (playing && wanted === shown) wanted = Math.min(last, shown + 1);
  }
  busy = false;
  setPlaying(false);
}

function step(name) {
  setPlaying(name === "play" && !playing);
  const next = playing && wanted === last ? 0 : wanted + 1;
  if (name !== "play" || playing) goTo({ first: 0, back: wanted - 1, next, play: next, last }[name]);
}

document.addEventListener("click", ({ target }) => {
  const { replay, toggle } = target.closest("[data-replay], [data-toggle]")?.dataset ?? {};
  if (replay) step(replay);
  if (toggle) document.getElementById(toggle).toggleAttribute("hidden");
});

document.addEventListener("keydown", ({ key, target }) => {
  const name = { ArrowLeft: "back", ArrowRight: "next" }[key];
  if (name && !target.matches("input, select, textarea")) step(name);
});

slider.addEventListener("input", () => {
  setPlaying(false);
  goTo(Number(slider.value));
});

eyes.addEventListener("change", () => (location.search = `eyes=${eyes.value}`));

document.getElementById("table").setAttribute("aria-busy", false);
follow();
document.dispatchEvent(new Event("shown"));

const fortunes = document.getElementById("fortunes");

function markPlace() {
  for (const end of ["x1", "x2"]) document.getElementById("fortune-now")?.setAttribute(end, `${(100 * shown) / last}%`);
}

if (fortunes) {
  fortunes.addEventListener("click", ({ target, clientX }) => {
    const box = target.closest("#fortune-line")?.getBoundingClientRect();
    const at = box ? Math.round((last * (clientX - box.left)) / box.width) : target.closest("[data-at]")?.dataset.at;
    if (at !== undefined) goTo(Number(at));
  });
  const response = await ask(`${location.pathname}/chart?eyes=${eyes.value}`);
  fortunes.innerHTML = (await response?.text()) ?? "";
  fortunes.ariaBusy = "false";
  markPlace();
}
