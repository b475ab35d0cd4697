// Repeats lines of the chronicle where the player is looking: in whatever has `data-echo` with the cue's name.

const log = document.getElementById("log");
const lines = { results: [], encounter: [], deaths: [] };
let answering = false;

/** What happens between a question and the next position is its result. */
export function asked() {
  lines.results = [];
  answering = true;
}

export function echo(name) {
  if (name === "results" && !answering) return;
  if (name === "encounter") lines.encounter = [];
  const line = log.lastElementChild.cloneNode(true);
  line.classList.remove("fresh");
  lines[name].push(line);
}

document.addEventListener("jumped", () => Object.assign(lines, { results: [], encounter: [], deaths: [] }));

document.addEventListener("shown", () => {
  answering = false;
  if (!document.querySelector(".arena, .making")) Object.assign(lines, { encounter: [], deaths: [] });
  for (const list of document.querySelectorAll("[data-echo]")) {
    list.replaceChildren(...lines[list.dataset.echo].map((line) => line.cloneNode(true)));
  }
});
