// The game master's commands, and a player's line to them. A form with `data-decree` becomes a command.

import { resetUnchosen } from "../shared/drafts.js";
import { commandOf, rememberGiven } from "./command-form.js";
import { forecast } from "./forecast.js";
import { isComposing, searchable, shortcutLetter } from "../shared/keyboard.js";
import { completeLists } from "./long-lists.js";
import { send } from "./sending.js";

const byId = (id) => document.getElementById(id);
let sent = null;
/** Counts what was asked to be shown, so that a slow card does not open over something later. */
let asked = 0;

function reveal(wanted) {
  const palette = byId("palette");
  palette.hidden = !wanted;
  for (const form of palette.querySelectorAll(":scope > form:not([hidden])")) resetUnchosen(form);
  for (const part of palette.querySelectorAll(":scope > :is(div, form)")) part.hidden = part !== wanted;
}

/** With "" the list, and with null nothing. */
function show(key) {
  if (!byId("palette")) return;
  asked++;
  const wanted = key === null ? null : byId(`tool-${key || "list"}`);
  reveal(wanted);
  if (key === "") filter((wanted.querySelector("input").value = ""));
  if (key !== null) wanted.querySelector("input, select, textarea, button").focus();
  if (key) completeLists(wanted);
  if (key) forecast(wanted, commandOf);
}

/** A match in the title comes first, then one of a GM's other words for it, and then one in the explanation. */
function filter(typed) {
  const words = searchable(typed).split(/\s+/);
  for (const button of byId("tool-list").querySelectorAll("button")) {
    const texts = [button.querySelector("b").textContent, button.dataset.search, button.textContent].map(searchable);
    button.hidden = !words.every((word) => texts.some((text) => text.includes(word)));
    button.style.order = [...texts.slice(0, 2).map((text) => ` ${text}`.includes(` ${words[0]}`)), true].indexOf(true);
  }
}

/** The forms for the thing that was clicked. They are fetched, since a world has too many to send. */
async function openCard(subject) {
  const mine = ++asked;
  const response = await fetch(`${document.body.dataset.table}/card?of=${encodeURIComponent(subject)}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  const card = byId("gm-card");
  if (mine !== asked || !card) return;
  if (html) card.innerHTML = html;
  else card.textContent = card.dataset.gone;
  rememberGiven(card);
  reveal(card);
  byId("palette").scrollTop = 0;
  // On a phone the keyboard would cover the card's buttons.
  const field = matchMedia("(pointer: fine)").matches && card.querySelector(":scope > :is(form, nav) input");
  (field || card).focus({ preventScroll: true });
  if (field) field.select();
}

document.addEventListener("input", ({ target }) => target.form && forecast(target.form, commandOf));

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.decree) return;
  event.preventDefault();
  const command = commandOf(form);
  sent = { form, text: JSON.stringify(command) };
  send(command);
});

// A refused command stays as it was typed.
document.addEventListener("answered", ({ detail: { move, refused } }) => {
  if (JSON.stringify(move) !== sent?.text) return;
  if (!refused) {
    for (const field of sent.form.querySelectorAll("[data-kind=lines], [data-kind=text]")) field.value = field.defaultValue;
    for (const field of sent.form.querySelectorAll("[data-kind=tick]")) field.checked = field.defaultChecked;
    if (sent.form.closest("#palette")) show(null);
  }
  sent = null;
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tool], [data-tool-close]");
  if (button) show(button.dataset.tool ?? null);
});

// While a form wants a cell, a click on the map is for that.
document.addEventListener("click", ({ target }) => {
  const thing = target.closest("[data-gm], button, a");
  if (!thing?.dataset.gm || !byId("palette") || document.body.matches(".replaying")) return;
  if (thing.closest("svg") && document.querySelector("#palette:not([hidden]) > form:not([hidden]) [data-kind=cell]")) return;
  openCard(thing.dataset.gm);
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches("#gm-card [type=search]")) return;
  for (const entry of target.nextElementSibling.children) entry.hidden = !searchable(entry.textContent).includes(searchable(target.value));
});

document.addEventListener("input", ({ target }) => target.matches("#tool-list input") && filter(target.value));

document.addEventListener("keydown", (event) => {
  if (isComposing(event)) return;
  const { key, target } = event;
  const typing = target.matches("input, textarea, select");
  let action = null;
  if (key === "Escape" && byId("palette")?.hidden === false) action = () => show(null);
  else if (byId("palette") && ((key === "/" && !typing) || shortcutLetter(event) === "k")) action = () => show("");
  else if (key !== "Enter") return;
  else if (target.matches("#tool-list input")) {
    const listed = [...document.querySelectorAll("#tool-list button:not([hidden])")];
    action = () => listed.sort((one, other) => one.style.order - other.style.order)[0]?.click();
  } else if (target.matches("#gm-card [type=search]")) action = () => target.nextElementSibling.querySelector(":scope > button:not([hidden])")?.click();
  else if (target.matches("#palette textarea") && matchMedia("(pointer: coarse)").matches) return; // It has no Shift to make a paragraph with.
  else if (target.matches("#palette :is(textarea, select)") && !event.shiftKey) action = () => target.form.requestSubmit();
  else if (!typing && !target.matches("button, a, summary, [role=button], #gm-card")) action = () => document.querySelector("#ruling .primary")?.click();
  if (!action) return;
  event.preventDefault();
  action();
});

/** A game's map tells the forms which cell was clicked. */
document.addEventListener("pointed", ({ detail }) => {
  for (const field of document.querySelectorAll("#palette [data-kind=cell]")) field.value = detail.join(", ");
});
