// Points at the guide's next move, and holds other moves back until the learner leaves the guide.

import { toast } from "../shared/asking.js";
import { pointAt } from "./pointer.js";

const region = document.getElementById("region-guide");
const card = () => (region.hidden ? null : document.getElementById("guide"));
const wanted = () => card()?.querySelector("#guide-move")?.dataset;

function point() {
  const { move } = wanted() ?? {};
  const direct = move ? [`[data-move="${CSS.escape(move)}"]:not(#guide-move)`] : [];
  pointAt(...(wanted() ? [...direct, ...JSON.parse(card().dataset.via)] : []));
}

function isWanted(sent) {
  const { move, command } = wanted();
  if (move || typeof sent === "string") return sent === move;
  const same = (value) => JSON.stringify(typeof value?.[0] === "string" ? [value].flat().sort() : value);
  return Object.entries(JSON.parse(command)).every(([key, value]) => !(key in sent) || same(sent[key]) === same(value));
}

document.addEventListener("moving", (event) => {
  if (!wanted() || isWanted(event.detail)) return;
  event.preventDefault();
  toast(card().dataset.nudge, "tidings");
});

region.addEventListener("click", ({ target }) => {
  if (!target.closest("#leave-guide")) return;
  region.hidden = true;
  point();
});

document.addEventListener("shown", point);
point();

// So that a game can keep what it lays over the stage clear of the card.
new ResizeObserver(() => document.body.style.setProperty("--guide", `${region.offsetHeight}px`)).observe(region);
