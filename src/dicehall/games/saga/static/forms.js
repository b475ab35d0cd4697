// Turns a form into a command: `data-form` holds what is fixed, and the fields add the rest.

import { send } from "../../../static/table/sending.js";

function read(form) {
  const command = JSON.parse(form.dataset.form);
  for (const field of form.querySelectorAll("[name]")) {
    const numeric = field.type === "number" || "number" in field.dataset;
    const value = field.type === "checkbox" ? field.checked : numeric ? Number(field.value) : field.value;
    if (field.name.endsWith("[]")) (command[field.name.slice(0, -2)] ??= []).push(value);
    else command[field.name] = value;
  }
  return command;
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.form) return;
  event.preventDefault();
  send(read(event.target));
});

// Shares must add up.
document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.dataset.total) return;
  const fields = [...form.querySelectorAll("input")];
  const total = fields.reduce((sum, field) => sum + Number(field.value), 0);
  fields[0].setCustomValidity(total === Number(form.dataset.total) ? "" : form.dataset.uneven);
});

// A form with no button of its own is sent just ahead of the next move.
document.addEventListener("click", (event) => {
  const move = event.isTrusted && event.target.closest("[data-move], [data-command]");
  const field = document.querySelector("form[data-eager] input");
  if (!move || !field?.value.trim() || field.value === field.defaultValue) return;
  event.stopPropagation();
  const named = { ...read(field.form), ...JSON.parse(move.dataset.command ?? "{}"), name: field.value };
  if (move.dataset.move) send(named, move.dataset.move);
  else send(named);
}, true);
