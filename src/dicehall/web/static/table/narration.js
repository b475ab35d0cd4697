// What a GM or a player says can be read to its end, however long it is. A GM's stays until it is dismissed.

import { disclose } from "./disclosure.js";

const LEAST_SECONDS = 14;
const LETTERS_A_SECOND = 12;
const SIZES = ["1.15rem", "1rem", "0.9rem", "0.8rem"];

const [log, tray, unfold, narration] = ["log", "tray", "unfold-story", "narration"].map((id) => document.getElementById(id));
const said = narration.querySelector("div");
/** Nobody can press anything on these, so a narration gives way to the next, or leaves in its own time. */
const unattended = document.body.matches(".television, .replaying");
let leaving = null;
let speech = null;
/** What this page last sent, which its writer need not read again. */
let written = null;

const isOwn = (text) => Boolean(written) && text.includes(written);
const secondsFor = (text) => Math.max(LEAST_SECONDS, text.length / LETTERS_A_SECOND);

function dismiss() {
  narration.hidden = true;
  said.replaceChildren();
}

function isInStory() {
  const story = log.textContent;
  return [...said.children].every((each) => story.includes(each.textContent.split("\n")[0]));
}

/** It shrinks to fit, since nobody can scroll a television. */
function shrink(element) {
  for (const size of SIZES) {
    element.style.fontSize = size;
    if (element.scrollHeight <= element.clientHeight) return;
  }
}

function narrate({ detail: text }) {
  if (isOwn(text)) return;
  if (unattended) {
    said.replaceChildren();
    clearTimeout(leaving);
    leaving = setTimeout(dismiss, 3 * secondsFor(text) * 1000);
  }
  const latest = said.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
  narration.hidden = false;
  if (!unfold.checkVisibility()) shrink(said);
  said.scrollTop = latest.offsetTop - said.offsetTop;
}

/** Where the story is only a strip, it opens at the beginning of a speech that does not fit, in the card's stead. */
function showSpeech() {
  const line = speech;
  speech = null;
  if (!line?.isConnected || !unfold.checkVisibility() || isOwn(line.textContent)) return;
  if (!narration.hidden && said.scrollHeight <= said.clientHeight) return;
  if (log.lastElementChild.getBoundingClientRect().bottom - line.getBoundingClientRect().top <= log.clientHeight) return;
  dismiss();
  disclose(unfold);
  // The log scrolls to its end as it changes size, which is after this frame's callbacks.
  requestAnimationFrame(() => requestAnimationFrame(() => line.scrollIntoView({ block: "start" })));
}

/** What a player tries stays over the map for as long as it takes to read. */
function fitProclamation() {
  const tried = tray.querySelector(".proclaimed");
  if (!tried?.checkVisibility()) return;
  tried.style.setProperty("--stay", `${secondsFor(tried.textContent)}s`);
  if (tried.scrollHeight < tray.parentElement.clientHeight / 3) return;
  if (isOwn(tried.textContent)) return tried.remove();
  tried.classList.add("long");
  shrink(tried);
}

new MutationObserver(fitProclamation).observe(tray, { childList: true });

new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  speech ??= added.find((node) => node.matches?.(".spoken.fresh"));
}).observe(log, { childList: true });

for (const name of ["click", "animationend"]) tray.addEventListener(name, ({ target }) => target.closest(".proclaimed")?.remove());
narration.querySelector("button").addEventListener("click", dismiss);
document.addEventListener("narrated", narrate);
// What an undo has taken back, or another seat at this screen was told, must not stay. A lost connection keeps it.
new MutationObserver(() => narration.hidden || isInStory() || dismiss()).observe(log, { childList: true });
document.addEventListener("settled", showSpeech);
document.addEventListener("moving", ({ detail }) => {
  written = detail.text?.trim();
  // The move's dice and pieces are on the map, which the open story hides.
  if (unfold.getAttribute("aria-expanded") === "true") disclose(null);
});
