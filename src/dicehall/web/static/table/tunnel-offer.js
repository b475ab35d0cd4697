// In a link's dialog, the operator's button that opens the hall to the internet, and its progress.

import { ask } from "../shared/asking.js";
import { once } from "../shared/once.js";

const POLL_MS = 1000;
const UNDER_WAY = ["starting", "waiting", "retrying"];

/** Call it whenever the dialog has been filled. */
export async function offerTunnel(dialog) {
  const offer = dialog.querySelector("#tunnel-offer");
  if (!offer) return;
  const { address } = offer.dataset;
  const start = offer.querySelector("#tunnel-start");
  start.addEventListener("click", () => once(start, async () => follow(offer, await read(address, {}))));
  const status = await read(address);
  if (UNDER_WAY.includes(status?.state)) await follow(offer, status);
  else if (status) show(offer, { ...status, state: "off", sentence: "" });
}

const read = async (address, body) => (await ask(address, body))?.json();

async function follow(offer, first) {
  let status = first;
  while (UNDER_WAY.includes(status?.state)) {
    show(offer, status);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!offer.closest("dialog")?.open) return;
    // A poll that is lost says nothing about the tunnel.
    status = (await read(offer.dataset.address)) ?? status;
  }
  if (status?.state === "on") offer.querySelector("#show-link").click();
  else if (status) show(offer, status);
}

function show(offer, { state, sentence, action, installed }) {
  const part = (name) => offer.querySelector(`#tunnel-${name}`);
  const busy = UNDER_WAY.includes(state);
  part("start").hidden = busy || !installed.length;
  offer.querySelector("progress").hidden = !busy;
  if (part("state").textContent !== sentence) part("state").textContent = sentence;
  Object.assign(part("action"), { hidden: !action, href: action ?? "" });
  part("help").hidden = installed.length > 0 && !["failed", "retrying"].includes(state);
}
