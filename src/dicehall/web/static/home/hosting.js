// Keeps the tunnel's state on the page up to date.

import { isUnderWay } from "../shared/once.js";

const POLL_MS = 1000;
const panel = document.getElementById("tunnel");
const sentence = panel.querySelector("[role=status]");
const typed = document.querySelector("[name=address]");

async function poll() {
  const answer = await fetch(panel.dataset.source).catch(() => null);
  const tunnel = answer?.ok && (await answer.json());
  if (tunnel && !isUnderWay()) {
    if (sentence.textContent !== tunnel.sentence) sentence.textContent = tunnel.sentence;
    // Drawing the page again would lose an address that is being typed.
    if (`${tunnel.state} ${tunnel.address ?? ""}` !== panel.dataset.shown && !typed.value) {
      location.replace(location.pathname);
      return;
    }
  }
  setTimeout(poll, POLL_MS);
}

if (!panel.hidden) setTimeout(poll, POLL_MS);
