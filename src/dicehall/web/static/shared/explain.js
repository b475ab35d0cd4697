// Whatever has a title explains itself on hover, focus or a long press. The browser's own tooltip does only the first.
// Pressing "?" lets Tab reach those that are not controls.

const HOVER_MS = 350;
const PRESS_MS = 450;
const GAP = 8;
const SLIP = 10; // Pixels that a finger may move and still be pressing.

const bubble = Object.assign(document.createElement("div"), { id: "explanation", role: "tooltip" });
bubble.setAttribute("popover", "manual");
document.body.append(bubble);
const sources = [];
let timer = null;
let subject = null;
let restore = () => {};
let pressed = null;

/** `source(element)` gives more lines to show. */
export const explainWith = (source) => sources.push(source);

const svgTitle = (element) => (element instanceof SVGElement ? element.querySelector(":scope > title") : null);
const titleOf = (element) => element.getAttribute("title") || svgTitle(element)?.textContent || "";

function subjectAt(element) {
  while (element && element !== subject && !titleOf(element) && !element.dataset?.move) element = element.parentElement;
  return element;
}

function hide() {
  clearTimeout(timer);
  restore();
  restore = () => {};
  if (subject) bubble.hidePopover();
  subject = null;
}

function show(element) {
  hide();
  if (!element?.isConnected) return false;
  const textContent = titleOf(element);
  const told = textContent && textContent !== element.innerText?.trim();
  const lines = [...(told ? [Object.assign(document.createElement("span"), { textContent })] : []), ...sources.flatMap((source) => source(element))];
  if (!lines.length) return false;
  subject = element;
  bubble.replaceChildren(...lines);
  bubble.showPopover();
  const [box, own] = [element.getBoundingClientRect(), bubble.getBoundingClientRect()];
  const top = box.top - own.height - GAP >= 0 ? box.top - own.height - GAP : Math.min(box.bottom + GAP, innerHeight - own.height);
  const left = Math.max(GAP, Math.min(box.left + (box.width - own.width) / 2, innerWidth - own.width - GAP));
  Object.assign(bubble.style, { top: `${top}px`, left: `${left}px` });
  return true;
}

/** Or the browser would show it a second time. An update may bring a newer one meanwhile. */
function silence(element) {
  const [title, text] = [svgTitle(element), titleOf(element)];
  if (title) title.textContent = "";
  else if (text) element.setAttribute("title", "");
  restore = () => {
    if (title) title.textContent ||= text;
    else if (element.getAttribute("title") === "") element.setAttribute("title", text);
  };
}

addEventListener("pointerover", ({ target, pointerType }) => {
  const element = subjectAt(target);
  if (pointerType === "touch" || (element && element === subject)) return;
  hide();
  timer = setTimeout(() => show(element) && silence(element), HOVER_MS);
});
addEventListener("pointerdown", (event) => {
  hide();
  pressed = event.pointerType === "touch" ? { x: event.clientX, y: event.clientY, long: false } : null;
  if (pressed) timer = setTimeout(() => (pressed.long = show(subjectAt(event.target))), PRESS_MS);
}, true);
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (pressed && Math.hypot(clientX - pressed.x, clientY - pressed.y) > SLIP) clearTimeout(timer);
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => pressed && clearTimeout(timer));
// A long press asks what a thing is. It does not choose it.
for (const name of ["click", "contextmenu"]) {
  addEventListener(name, (event) => {
    if (!pressed?.long || !event.isTrusted) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && show(subjectAt(target) === target ? target : null));
addEventListener("focusout", () => pressed || hide());
addEventListener("scroll", () => subject !== document.activeElement && hide(), true);
document.addEventListener("shown", hide);

addEventListener("keydown", ({ key, target }) => {
  pressed = null;
  if (key === "Escape") hide();
  if (key !== "?" || target.matches("input, textarea")) return;
  for (const each of document.querySelectorAll("main [title], main svg :has(> title)")) {
    if (each.tabIndex < 0) each.tabIndex = 0;
  }
});
