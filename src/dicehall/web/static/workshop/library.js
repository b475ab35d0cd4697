// What is done to whole files. `data-post` on a button or a form posts there, and goes where the answer says.

import { ask } from "../shared/asking.js";
import { leaveFor, once } from "../shared/once.js";

export function post(control, address, body) {
  return once(control, async () => {
    control.ariaBusy = "true";
    const response = await ask(address, body);
    if (response) await leaveFor((await response.json()).address);
    control.ariaBusy = null;
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-post]");
  if (button && (!button.dataset.confirm || confirm(button.dataset.confirm))) post(button, button.dataset.post, {});
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  post(form, form.dataset.post, Object.fromEntries(new FormData(form)));
});
