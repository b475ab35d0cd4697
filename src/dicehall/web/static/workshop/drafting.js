// The editor's line to the hall: one request at a time, in order, and each change saved as it is made.

import { toast } from "../shared/asking.js";

const RETRY_MS = 2000;

const editor = document.getElementById("editor");
const offline = document.getElementById("offline");
const queue = [];
let revision = "";

/** Steps to undo and to redo. Each is a list of splices, with the `run` of typing that it belongs to. */
export const past = [];
export const future = [];

export const unsaved = () => queue.some((job) => job.operations.length || job.from);
export const waiting = () => queue.length > 0;

/**
 * `job.body()` gives the rest of the request when its turn comes, and `job.done(answer)` is told how it went.
 * With `from`, which is `past` or `future`, it takes a step from there.
 */
export function request(job) {
  queue.push(job);
  if (queue.length === 1) work();
}

async function work() {
  const job = queue[0];
  const operations = job.from ? (job.from.at(-1)?.splices ?? []) : job.operations;
  const response = await deliver({ ...job.body(), revision, operations });
  const answer = await response.json().catch(() => ({}));
  if (response.ok) remember(job, answer);
  else toast(answer.detail ?? response.statusText);
  // What is waiting was meant for a text that is gone.
  const dropped = answer.error === "changed-elsewhere" ? queue.splice(1) : [];
  queue.shift();
  if (queue.length) queueMicrotask(work);
  job.done(response.ok ? answer : null);
  for (const other of dropped) other.done(null);
}

async function deliver(body) {
  const sent = { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  for (;;) {
    const response = await fetch(`${editor.dataset.address}/edit`, sent).catch(() => null);
    offline.hidden = response !== null && ![429, 502, 503, 504].includes(response.status);
    if (offline.hidden) return response;
    const refusal = await response?.json().catch(() => null);
    if (refusal?.detail) toast(refusal.detail);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

function remember({ from, run }, answer) {
  if (!answer.undo.length && answer.revision !== revision) past.length = future.length = 0;
  revision = answer.revision;
  from?.pop();
  if (!answer.undo.length) return;
  if (!from) future.length = 0;
  if (run && past.at(-1)?.run === run) past.at(-1).splices.unshift(...answer.undo);
  else (from === past ? future : past).push({ splices: answer.undo, run });
}
