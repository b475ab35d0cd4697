// Sends the form for a new table, and shows what is wrong with it without losing what was filled in.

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

form.addEventListener("change", showChosenFields);
showChosenFields();

problems.querySelector("button").addEventListener("click", () => (problems.hidden = true));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  begin.disabled = true;
  const answer = await fetch(form.action, { method: "POST", body: new FormData(form) })
    .then((response) => response.json())
    .catch(() => ({ reasons: [form.dataset.unreachable] }));
  begin.disabled = false;
  if (answer.address) return location.assign(answer.address);
  problems.querySelector("ul").replaceChildren(...answer.reasons.map(item));
  problems.hidden = false;
});

/** What a reason has between backticks is a word to type, and is set apart. */
function item(reason) {
  const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
  const line = document.createElement("li");
  line.append(...reason.split("`").map((part, place) => (place % 2 ? code(part) : part)));
  return line;
}
