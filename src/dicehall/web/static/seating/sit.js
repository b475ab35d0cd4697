// Takes a free seat, or asks the host for one's old seat and waits for the answer.

import { ask } from "../shared/asking.js";
import { leaveFor, once } from "../shared/once.js";

const POLL_MS = 1500;

const form = document.getElementById("sitting");
const knocking = document.getElementById("knocking");
const field = form.elements.name;
const { address } = form.dataset;
let latest = null;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { value: seat, dataset } = event.submitter;
  const name = field.value.trim() || dataset.knock;
  if (!name) return field.reportValidity();
  once(`seat ${seat}`, () => sit(seat, name, "knock" in dataset));
});

async function sit(seat, name, knock) {
  const attempt = (latest = {});
  let answer = await (await ask(`${address}/sit`, { seat: Number(seat), name, knock }))?.json();
  while (answer?.knocking && attempt === latest) {
    knocking.hidden = false;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    answer = await (await ask(`${address}/knock/${seat}`))?.json();
  }
  knocking.hidden = attempt === latest;
  if (!answer?.address) return;
  await leaveFor(answer.address);
}
