// The odds of the choices on show, and a hint. Both are asked for once the table has settled.

import { ask } from "../shared/asking.js";
import { explainWith } from "../shared/explain.js";
import { pointAt } from "./pointer.js";
import { send } from "./sending.js";

const NARROW = 90; // Pixels, in which only the number fits.

const [button, card] = ["hint", "hint-card"].map((id) => document.getElementById(id));
let place = { page: null, step: null };
let odds = {};
let hinted = null;

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
const said = ({ chance, text }) => `${chance} ${text}`;

function showOdds() {
  for (const choice of document.querySelectorAll("#table [data-move]:not(#guide-move)")) {
    const { stakes = [], notes = [] } = odds[choice.dataset.move] ?? {};
    choice.ariaDescription = [...stakes.map(said), ...notes].join(". ") || null;
    // Choices that are to be compared ask for the same stakes, with their labels.
    const told = stakes.slice(0, Number(choice.dataset.stakes ?? 0));
    // Otherwise, a certain wound says less than the chance of a kill.
    const chief = !told.length && stakes[0]?.chance.startsWith("100") && stakes[1]?.good ? stakes[1] : stakes[0];
    choice.toggleAttribute("data-loss", chief?.good === false);
    if (told.length) choice.dataset.odds = told.map(said).join(" · ");
    else if (chief) choice.dataset.odds = choice.clientWidth && choice.clientWidth < NARROW ? chief.chance : said(chief);
    else delete choice.dataset.odds;
  }
}

async function fetchOdds() {
  const asked = place;
  odds = {};
  showOdds();
  const wanted = "odds" in document.body.dataset && document.documentElement.dataset.odds !== "off";
  if (!wanted || !asked.step || asked.page.endsWith("/watch") || !document.querySelector("#table [data-move]")) return;
  const answer = await fetch(`${asked.page}/odds`).then((response) => response.json()).catch(() => null);
  if (asked !== place || answer?.step !== asked.step) return;
  odds = answer.odds;
  showOdds();
}

explainWith((element) => {
  const { stakes = [], notes = [] } = odds[element.closest("[data-move]")?.dataset.move] ?? {};
  const lines = stakes.map(({ chance, text, good }) => {
    const line = made("span", { className: good ? "good" : "bad" });
    line.append(made("b", { textContent: chance }), ` ${text}`);
    return line;
  });
  return [...lines, ...notes.map((textContent) => made("small", { textContent }))];
});

function dropHint() {
  if (!card || card.hidden) return;
  card.hidden = true;
  card.querySelector("p").textContent = "";
  if (!document.getElementById("guide-move")) pointAt();
}

document.addEventListener("settled", ({ detail: { page, step, waitedFor } }) => {
  if (button) button.disabled = !waitedFor;
  if (page === place.page && step === place.step) return showOdds();
  place = { page, step };
  dropHint();
  fetchOdds();
});
document.addEventListener("settings", fetchOdds);
document.addEventListener("switched", () => {
  place = { page: null, step: null };
  dropHint();
  fetchOdds();
});

button?.addEventListener("click", async () => {
  if (button.ariaBusy === "true") return;
  const asked = place;
  button.ariaBusy = "true";
  const answer = await (await ask(`${asked.page}/hint`, {}))?.json();
  button.ariaBusy = "false";
  if (asked !== place || answer?.step !== asked.step) return;
  hinted = answer.move;
  card.hidden = false;
  card.querySelector("p").textContent = answer.text;
  card.querySelector(".button").focus();
  if (typeof hinted === "string") pointAt(`[data-move="${CSS.escape(hinted)}"]`);
});

card?.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) return;
  dropHint();
  button.focus();
  // While the table is busy the hint is for a position that has passed, and `send` would play it in the next.
  if (target.closest(".button") && document.getElementById("table").ariaBusy !== "true") send(hinted);
});
