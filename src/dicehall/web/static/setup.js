// Sends the form for a new table, and shows what is wrong with it without losing what was filled in.

import "./rules.js";

const form = document.getElementById("setup");
const begin = document.getElementById("begin");
const problems = document.getElementById("problems");

form.addEventListener("input", () => (problems.hidden = true));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  begin.disabled = true;
  const answer = await fetch(form.action, { method: "POST", body: new FormData(form) })
    .then((response) => response.json())
    .catch(() => ({ reasons: [form.dataset.unreachable] }));
  begin.disabled = false;
  if (answer.address) return location.assign(answer.address);
  const items = answer.reasons.map((reason) => Object.assign(document.createElement("li"), { textContent: reason }));
  problems.querySelector("ul").replaceChildren(...items);
  problems.hidden = false;
});
