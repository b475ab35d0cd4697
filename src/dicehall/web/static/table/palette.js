// The game master's commands, and a player's line to them. A form with `data-decree` becomes a command.

import { resetUnchosen } from "../shared/drafts.js";
import { forecast } from "./forecast.js";
import { isComposing, searchable, shortcutLetter } from "../shared/keyboard.js";
import { send } from "./sending.js";

const byId = (id) => document.getElementById(id);
let sent = null;

/** With "" the list, and with null nothing. */
function show(key) {
  const palette = byId("palette");
  if (!palette) return;
  palette.hidden = key === null;
  for (const form of palette.querySelectorAll("form:not([hidden])")) resetUnchosen(form);
  const wanted = key ? byId(`tool-${key}`) : byId("tool-list");
  for (const part of palette.querySelectorAll(":scope > :is(div, form)")) part.hidden = part !== wanted;
  if (key === "") filter((wanted.querySelector("input").value = ""));
  if (key !== null) wanted.querySelector("input, select, textarea, button").focus();
  if (key) forecast(wanted, commandOf);
}

function filter(typed) {
  const words = searchable(typed).split(/\s+/);
  for (const button of document.querySelectorAll("#tool-list [data-tool]")) {
    button.hidden = !words.every((word) => searchable(button.textContent).includes(word));
    // A match in the title comes before one in the explanation.
    button.style.order = searchable(button.querySelector("b").textContent).includes(words[0]) ? 0 : 1;
  }
}

const READERS = {
  text: (field) => field.value,
  lines: (field) => field.value,
  number: (field) => Number(field.value),
  tick: (field) => field.checked,
  choice: (field) => JSON.parse(field.value),
  choices: (field) => [...field.selectedOptions].map((option) => JSON.parse(option.value)),
  cell: (field) => field.value.match(/\d+/g).map(Number),
};

function commandOf(form) {
  const command = JSON.parse(form.dataset.decree);
  for (const field of form.querySelectorAll("[data-kind]")) {
    if (field.value.trim()) command[field.name] = READERS[field.dataset.kind](field);
  }
  return command;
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
    if (sent.form.closest("#palette")) show(null);
  }
  sent = null;
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tool], [data-tool-close]");
  if (button) show(button.dataset.tool ?? null);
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
    const listed = [...document.querySelectorAll("#tool-list [data-tool]:not([hidden])")];
    action = () => (listed.find((button) => button.style.order === "0") ?? listed[0])?.click();
  } else if (target.matches("#palette :is(textarea, select)") && !event.shiftKey) action = () => target.form.requestSubmit();
  else if (!typing && !target.matches("button, a, summary, [role=button]")) action = () => document.querySelector("#ruling .primary")?.click();
  if (!action) return;
  event.preventDefault();
  action();
});

/** A game's map tells the forms which cell was clicked. */
document.addEventListener("pointed", ({ detail }) => {
  for (const field of document.querySelectorAll("#palette [data-kind=cell]")) field.value = detail.join(", ");
});
