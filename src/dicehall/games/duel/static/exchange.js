// Exchanging runes and items. The draft is where the buttons lie, until one command sends it all.

const SLACK = 8; // Pixels that a tap may slip.

let drag = null;
let justDragged = false;

const dialog = () => document.querySelector("dialog.exchange");
const all = (selector, within = dialog()) => [...within.querySelectorAll(selector)];
const mageOf = (element) => element?.closest("[data-mage]")?.dataset.mage;
const picked = () => all("[data-thing][aria-pressed=true]");

function show() {
  for (const hand of all("[data-mage]")) {
    const held = all("[data-thing]", hand).map((thing) => thing.dataset.thing);
    const listed = new Set(); // Two monster runes can make the same spell.
    for (const spell of all("[data-needs]", hand)) {
      const known = spell.dataset.needs.split(" ").every((rune) => held.includes(rune));
      spell.hidden = !known || listed.has(spell.textContent);
      if (known) listed.add(spell.textContent);
    }
  }
  const gifts = all("[data-thing]")
    .filter((thing) => mageOf(thing) !== thing.dataset.holder)
    .map((thing) => ({ piece: Number(thing.dataset.holder), taker: Number(mageOf(thing)), thing: thing.dataset.thing }));
  const [confirm] = all("[data-send-gifts]");
  confirm.disabled = gifts.length === 0;
  confirm.dataset.command = JSON.stringify({ type: "exchange", gifts });
}

function give(things, mage) {
  for (const thing of things) {
    thing.setAttribute("aria-pressed", false);
    if ([thing.dataset.holder, ...thing.dataset.takers.split(" ")].includes(mage) && mageOf(thing) !== mage) {
      all(`[data-mage="${mage}"] .stones`)[0].append(thing);
    }
  }
  show();
}

function open() {
  for (const thing of all("[data-thing]")) give([thing], thing.dataset.holder);
  dialog().showModal();
}

document.addEventListener("click", ({ target }) => {
  const thing = target.closest("[data-thing]");
  if (target.closest("#open-exchange")) open();
  else if (justDragged || !target.closest("dialog.exchange")) return;
  else if (target.closest("[data-cancel], [data-send-gifts]")) dialog().close();
  else if (thing) thing.setAttribute("aria-pressed", thing.getAttribute("aria-pressed") !== "true");
  else if (mageOf(target)) give(picked(), mageOf(target));
});

// Pointer events, since a finger starts no native drag on many phones.
document.addEventListener("pointerdown", (start) => {
  const thing = start.target.closest("dialog.exchange [data-thing]:enabled");
  if (thing && !start.button) drag = { start, things: [...new Set([thing, ...picked()])], lifted: false };
});

addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  const [x, y] = [clientX - drag.start.clientX, clientY - drag.start.clientY];
  drag.lifted ||= Math.hypot(x, y) >= SLACK;
  if (!drag.lifted) return;
  for (const thing of drag.things) {
    thing.classList.add("lifted");
    thing.style.transform = `translate(${x}px, ${y}px)`;
  }
});

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, ({ clientX, clientY }) => {
    const dropped = drag;
    drag = null;
    if (!dropped?.lifted) return;
    for (const thing of dropped.things) {
      thing.classList.remove("lifted");
      thing.removeAttribute("style");
    }
    justDragged = true; // A mouse's release is followed by a click.
    setTimeout(() => {
      justDragged = false;
    });
    const mage = mageOf(document.elementFromPoint(clientX, clientY));
    if (name === "pointerup" && mage) give(dropped.things, mage);
  });
}
