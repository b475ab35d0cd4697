// What a GM or a player says can be read to its end, however long it is.

import { disclose } from "./disclosure.js";

const LEAST_SECONDS = 14;
const LETTERS_A_SECOND = 12;
const SIZES = ["1.15rem", "1rem", "0.9rem", "0.8rem"];

const [log, tray, unfold] = ["log", "tray", "unfold-story"].map((id) => document.getElementById(id));
let speech = null;
/** What this page last sent, which its writer need not read again. */
let written = null;

const isOwn = (element) => Boolean(written) && element.textContent.includes(written);

/** Where the story is only a strip, it opens at the beginning of a speech that does not fit. */
function showSpeech() {
  const line = speech;
  speech = null;
  if (!line?.isConnected || !unfold.checkVisibility() || isOwn(line)) return;
  if (log.lastElementChild.getBoundingClientRect().bottom - line.getBoundingClientRect().top <= log.clientHeight) return;
  disclose(unfold);
  // The log scrolls to its end as it changes size, which is after this frame's callbacks.
  requestAnimationFrame(() => requestAnimationFrame(() => line.scrollIntoView({ block: "start" })));
}

/** Over the map it stays for as long as it takes to read, and shrinks to fit, since nobody can scroll a television. */
function fitProclamation() {
  const said = tray.querySelector(".proclaimed");
  if (!said?.checkVisibility()) return;
  said.style.setProperty("--stay", `${Math.max(LEAST_SECONDS, said.textContent.length / LETTERS_A_SECOND)}s`);
  if (said.scrollHeight < tray.parentElement.clientHeight / 3) return;
  if (isOwn(said)) return said.remove();
  said.classList.add("long");
  for (const size of SIZES) {
    said.style.fontSize = size;
    if (said.scrollHeight <= said.clientHeight) return;
  }
}

new MutationObserver(fitProclamation).observe(tray, { childList: true });

new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  speech ??= added.find((node) => node.matches?.(".spoken.fresh"));
}).observe(log, { childList: true });

for (const name of ["click", "animationend"]) tray.addEventListener(name, ({ target }) => target.closest(".proclaimed")?.remove());
document.addEventListener("settled", showSpeech);
document.addEventListener("moving", ({ detail }) => {
  written = detail.text?.trim();
  // The move's dice and pieces are on the map, which the open story hides.
  if (unfold.getAttribute("aria-expanded") === "true") disclose(null);
});
