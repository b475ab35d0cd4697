// The editor's line to the hall: one request at a time, in order, and each change saved as it is made.

import { toast } from "../shared/asking.js";
import { future, past, restore } from "./steps.js";

const RETRY_MS = 2000;

const editor = document.getElementById("editor");
const offline = document.getElementById("offline");
const queue = [];
let revision = "";
let text = null;

export const unsaved = () => queue.some((job) => job.operations.length || job.from);
export const waiting = () => queue.length > 0;

/**
 * `job.body()` gives the rest of the request when its turn comes. `job.done(answer, refusal)` is told how it went,
 * and `answer.elsewhere` whether another window has changed the file.
 * With `from`, which is `past` or `future`, it takes a step from there.
 */
export function request(job) {
  queue.push(job);
  if (queue.length === 1) work();
}

async function work() {
  const job = queue[0];
  const operations = job.from ? (job.from.at(-1)?.splices ?? []) : job.operations;
  const { ok, answer } = await deliver({ ...job.body(), revision: job.revision ?? revision, operations });
  if (ok) remember(job, answer);
  else if (!job.typed) toast(answer.detail);
  queue.shift();
  if (queue.length) queueMicrotask(work);
  job.done(ok ? answer : null, answer.detail);
}

async function deliver(body) {
  for (let base; ; base = body.operations.length ? text : undefined) {
    const sent = { method: "POST", body: JSON.stringify({ ...body, base }), headers: { "content-type": "application/json" } };
    const response = await fetch(`${editor.dataset.address}/edit`, sent).catch(() => null);
    const answer = await response?.json().catch(() => null);
    const lost = response === null || (response.ok && !answer);
    offline.hidden = !lost && ![429, 502, 503, 504].includes(response.status);
    if (offline.hidden) return { ok: response.ok, answer: answer ?? { detail: response.statusText } };
    if (answer?.detail) toast(answer.detail);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

function remember({ from, run }, answer) {
  answer.elsewhere = !answer.undo.length && answer.revision !== revision;
  if (answer.elsewhere) catchUp(answer.revision);
  else from?.pop();
  revision = answer.revision;
  if (answer.change) text = spliced(answer.change);
  if (!answer.undo.length) return;
  if (!from) future.length = 0;
  if (run && past.at(-1)?.run === run) past.at(-1).splices.unshift(...answer.undo);
  else (from === past ? future : past).push({ splices: answer.undo, run });
}

/** Another window's changes become one step to undo. What is waiting was meant for the old text, and is refused. */
function catchUp(latest) {
  if (text !== null) for (const job of queue) if (job.operations.length || job.from) job.revision ??= revision;
  if (restore(latest) || text === null) return;
  past.push({ splices: [{ op: "splice", value: text }] });
  future.length = 0;
}

/** The hall counts in code points. */
function spliced({ start, end, value }) {
  if (start === undefined) return value;
  const letters = [...text];
  return letters.slice(0, start).join("") + value + letters.slice(end).join("");
}
