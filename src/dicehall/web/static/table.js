// The table's connection: moves go up, updates come down, and a lost socket is reopened.

import { hurry, play, relax } from "./playback.js";
import { follow } from "./viewport.js";
import "./rules.js";

const RETRY_MS = 1000;
const REFUSAL_MS = 5000;

const table = document.getElementById("table");
const offline = document.getElementById("offline");
const refusal = document.getElementById("refusal");
const updates = [];
let socket = null;
let step = null; // Of what is on the screen, or null while that may be stale.
let awaiting = false;
let playing = false;

const busy = () => step === null || awaiting || playing;
const showBusy = () => table.setAttribute("aria-busy", busy());

function connect() {
  const address = new URL(`${document.body.dataset.table}/live`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    updates.length = 0;
    step = null;
    offline.hidden = false;
    showBusy();
    setTimeout(connect, RETRY_MS);
  };
}

async function receive(message) {
  awaiting = false;
  offline.hidden = true;
  if (message.refused) {
    refusal.textContent = message.refused;
    refusal.hidden = false;
    setTimeout(() => (refusal.hidden = true), REFUSAL_MS);
  } else {
    updates.push(message);
  }
  if (playing) return;
  playing = true;
  showBusy();
  try {
    while (updates.length) {
      const update = updates.shift();
      await play(update);
      if (socket.readyState === WebSocket.OPEN) step = update.step;
    }
  } finally {
    playing = false;
    relax();
    showBusy();
  }
}

function act(target) {
  const { move, command, toggle } = target.closest("[data-move], [data-command], [data-toggle]")?.dataset ?? {};
  if (toggle) document.getElementById(toggle).toggleAttribute("hidden");
  else if (playing) hurry();
  else if ((move || command) && !busy()) {
    socket.send(JSON.stringify({ step, move: move ?? { type: command } }));
    awaiting = true;
    showBusy();
  }
}

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
  act(target);
  const unfolded = target.closest("summary")?.parentElement;
  if (unfolded) requestAnimationFrame(() => unfolded.scrollIntoView({ block: "nearest" }));
});

document.addEventListener("keydown", (event) => {
  // A button in an SVG is no real button, so the keys that would click one do nothing by themselves.
  if (event.target.matches("svg [role=button]") && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    act(event.target);
  }
});

follow();
connect();
