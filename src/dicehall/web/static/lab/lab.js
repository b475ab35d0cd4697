// The lab: a file is asked for only when one is chosen, and a running experiment shows its progress.

import { isUnderWay } from "../shared/once.js";

const POLL_MS = 700;

for (const choice of document.querySelectorAll("[data-upload]")) {
  const label = choice.closest("label").nextElementSibling;
  const show = () => (label.hidden = label.control.disabled = choice.value !== choice.dataset.upload);
  choice.addEventListener("change", show);
  choice.addEventListener("change", () => choice.parentElement.querySelector(".lab-gone")?.remove());
  show();
}

async function follow(address) {
  const response = await fetch(address).catch(() => null);
  const progress = response?.ok && (await response.json());
  const over = progress ? !["waiting", "playing"].includes(progress.status) : response?.status === 404;
  if (over && !isUnderWay()) return location.reload();
  if (progress && !over) {
    const { done, text, left } = progress;
    document.getElementById("lab-bar").value = done;
    document.getElementById("lab-text").textContent = text;
    const remaining = document.getElementById("lab-left");
    if (remaining.textContent !== left) remaining.textContent = left;
  }
  setTimeout(follow, POLL_MS, address);
}

const waiting = document.querySelector("[data-progress]");
if (waiting) follow(waiting.dataset.progress);
