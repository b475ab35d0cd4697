// Saves a seat's private notes as they are typed. What another window has saved meanwhile is kept too.

const PAUSE_MS = 600;
const RETRY_MS = 5000;
const CONFLICT = 409;

/** The lines of `mine` that are neither in what it began from nor among the other window's additions. */
function addedLines(mine, base, theirs) {
  const without = (lines, others) => {
    const left = [...others];
    return lines.filter((line) => {
      const index = left.indexOf(line);
      if (index >= 0) left.splice(index, 1);
      return index < 0;
    });
  };
  const [mineAdded, theirsAdded] = [mine, theirs].map((text) => without(text.split("\n"), base.split("\n")));
  return without(mineAdded, theirsAdded);
}

async function answered(response) {
  const answer = await response.json();
  if (!response.ok) throw new Error("refused", { cause: answer.detail });
  return answer;
}

/** It goes on until all is saved, even if the field is taken off the page. */
export function keepNotes(within) {
  const field = within.querySelector("#notes");
  if (!field) return;
  const status = within.querySelector("#notes-status");
  const { address } = field.dataset;
  // Not the field's value, which a browser may have filled in from before a reload.
  let kept = { text: field.defaultValue, revision: field.dataset.revision };
  let merged = false;
  let running = false;
  let timer = null;

  function say(text, tone = "hint") {
    Object.assign(status, { textContent: text, className: tone });
  }

  /** Takes in what the hall has, with anything newly typed here below it. */
  async function pull() {
    const theirs = await answered(await fetch(address));
    if (theirs.revision === kept.revision) return;
    const added = addedLines(field.value, kept.text, theirs.text);
    merged = field.value !== kept.text;
    field.value = [theirs.text, ...added].join("\n");
    kept = theirs;
  }

  async function push() {
    const text = field.value;
    const body = JSON.stringify({ text, was: kept.revision });
    const response = await fetch(address, { method: "POST", body, headers: { "content-type": "application/json" } });
    if (response.status === CONFLICT) await pull();
    else kept = { text, revision: (await answered(response)).revision };
  }

  /** One at a time, so that answers cannot arrive out of order. */
  async function synchronise() {
    if (running) return;
    running = true;
    clearTimeout(timer);
    try {
      if (field.value === kept.text) await pull();
      while (field.value !== kept.text) await push();
      say(merged ? status.dataset.merged : status.dataset.saved);
    } catch (error) {
      if (field.value === kept.text) return;
      say(`${status.dataset.unsaved} ${error.cause ?? status.dataset.unreachable}`, "unsaved");
      timer = setTimeout(synchronise, RETRY_MS);
    } finally {
      running = false;
    }
  }

  field.addEventListener("input", () => {
    if (!status.matches(".unsaved")) say("");
    clearTimeout(timer);
    timer = setTimeout(synchronise, PAUSE_MS);
  });

  // While another window is in use, this one cannot vouch for what is saved.
  addEventListener("blur", () => {
    merged = false;
    if (field.value === kept.text) say("");
  });
  field.addEventListener("change", synchronise);
  addEventListener("focus", () => field.isConnected && synchronise());
  addEventListener("beforeunload", (event) => kept.text !== field.value && event.preventDefault());
}

keepNotes(document);
