// Sends the form for a new table, and shows what is wrong with it without losing what was filled in.

import { leaveFor, once } from "../shared/once.js";
import { follow, followed } from "./following.js";
import { reasonItem } from "../shared/reasons.js";

const form = document.getElementById("setup");
const begin = document.getElementById("begin");
const problems = document.getElementById("problems");

form.addEventListener("input", () => (problems.hidden = true));

/** Fields with `data-for` belong to the radio button of that value. Disabled ones are not sent. */
function showChosenFields() {
  for (const fields of form.querySelectorAll("[data-for]")) {
    fields.hidden = fields.disabled = !form.querySelector(`[type=radio][value="${fields.dataset.for}"]:checked`);
  }
}

/** A file from the library takes the place of whatever the game's `data-content` section offers. */
function keepOnly(chosen) {
  if (!chosen?.matches("[data-content] [type=radio]")) return;
  for (const radio of form.querySelectorAll("[data-content] [type=radio]")) radio.checked = radio === chosen;
}

form.addEventListener("change", ({ target }) => (keepOnly(target), showChosenFields()), true);
form.addEventListener("change", ({ target }) => target.closest("[data-content]") && follow());
keepOnly(form.querySelector("[name=library]:checked"));
showChosenFields();
follow();

problems.querySelector("button").addEventListener("click", () => (problems.hidden = true));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  once(form, submit);
});

async function submit() {
  begin.disabled = true;
  const answer = await followed()
    .then((ready) => (ready ? fetch(form.action, { method: "POST", body: new FormData(form) }) : Promise.reject()))
    .then((response) => response.json())
    .catch(() => ({ reasons: [form.dataset.unreachable] }));
  begin.disabled = false;
  if (answer.address) return leaveFor(answer.address);
  problems.querySelector("ul").replaceChildren(...answer.reasons.map(reasonItem));
  problems.hidden = false;
}
