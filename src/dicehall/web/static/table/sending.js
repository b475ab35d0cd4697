// Sends commands from scripts. What was typed must not be lost to an animation, so it waits until the table is ready.

import { once } from "../shared/once.js";

const table = document.getElementById("table");
const waiting = [];
/** What to call when the command that was last sent has been answered and played. */
let finish = null;
let latest = {};
let submit = () => {};

/** The table's script gives the function that puts a move on the socket. A replay gives none. */
export function sendWith(submitter) {
  submit = submitter;
}

/** Moves' ids or commands, in order. Sending the same again before they are answered is a double tap. */
export function send(...commands) {
  const text = JSON.stringify(commands);
  if (text !== latest.text) latest = { text };
  const enqueue = (command) => new Promise((resolve) => waiting.push({ command, resolve }));
  once(latest, () => Promise.all(commands.map(enqueue)));
  flush();
}

export const queued = () => waiting.length > 0;

function flush() {
  while (table.getAttribute("aria-busy") !== "true") {
    finish?.();
    const { command, resolve } = waiting.shift() ?? {};
    finish = resolve;
    if (!resolve) return;
    submit(command);
  }
}

new MutationObserver(flush).observe(table, { attributeFilter: ["aria-busy"] });
