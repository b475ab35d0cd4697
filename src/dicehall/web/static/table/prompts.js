// Brings a question into view as it opens. Each has `data-prompt`, whose value changes when the question does.
// Whatever lies over its answers hears `covering`, and may close itself.
// With no value it is only something new to read, such as a room, and is shown from its beginning.

import { disclose } from "./disclosure.js";

const PROMPTS = "[data-prompt], #die-wanted:has(.button)";
let known = new Set();

const visible = (element) => element.checkVisibility({ visibilityProperty: true });
const keyOf = (prompt) => `${prompt.id} ${prompt.dataset.prompt ?? prompt.textContent}`;

function coversOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const layers = document.elementsFromPoint(left + width / 2, top + height / 2);
  return layers.slice(0, Math.max(0, layers.findIndex((layer) => element.contains(layer))));
}

function bringIntoView(prompt) {
  const answer = prompt.dataset.prompt === "" ? null : [...prompt.querySelectorAll("button:enabled")].find(visible);
  // If not all of it fits, its beginning matters more than its end, and an answer most.
  for (const part of [prompt, prompt.firstElementChild, answer]) part?.scrollIntoView({ block: "nearest" });
  for (const cover of answer ? coversOf(answer) : []) cover.dispatchEvent(new Event("covering", { bubbles: true }));
}

function refresh() {
  if (document.getElementById("table").ariaBusy === "true") return;
  const prompts = [...document.querySelectorAll(PROMPTS)].filter(visible);
  const opened = prompts.filter((prompt) => !known.has(keyOf(prompt)));
  known = new Set(prompts.map(keyOf));
  // The first on the page has the last word, and of two that are nested, the inner.
  const innermost = opened.filter((prompt) => !opened.some((other) => other !== prompt && prompt.contains(other)));
  innermost.reverse().forEach(bringIntoView);
}

document.addEventListener("covering", ({ target }) => {
  const drawer = target.closest("#company");
  if (!drawer) return disclose(null);
  const writing = drawer.querySelector(":is(input, textarea):focus")?.value;
  if (!writing) document.getElementById("close-company").click();
});

document.addEventListener("settled", refresh);
document.addEventListener("click", () => requestAnimationFrame(refresh));
new MutationObserver(refresh).observe(document.getElementById("around-roll"), { childList: true, subtree: true });
