// The selected piece and the runes picked for it. What the desk then shows is lit on the board, and can be
// clicked there: each button names its piece or field, which borrows that button's move.

import { lookAt } from "../../../static/shared/viewport.js";
import { between, byId, draw, middleOf, placed, whereIs } from "./drawing.js";

const FAMILIES = ["action", "target", "overlay"];

let selected = null;
let picked = {}; // A rune for each family.
let moment = "";
let walkers = []; // The pieces moved from this page, the latest last. They are likely to move again.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const sheet = () => byId(`sheet-${selected}`);
const urge = (each) => Number(each?.dataset.urge ?? 0);

/** After each update, a piece with something to do is selected, so that it takes no click. */
function reselect() {
  const lately = (each) => (each.querySelector(".walks") ? walkers.indexOf(each.dataset.sheet) : -1);
  const [keenest] = all("[data-own]").sort((one, other) => urge(other) - urge(one) || lately(other) - lately(one));
  const isNew = moment !== byId("desk").dataset.moment;
  moment = byId("desk").dataset.moment;
  if (isNew || !sheet() || (urge(keenest) && !urge(sheet()))) select(keenest?.dataset.sheet ?? null, urge(keenest));
  else show();
  const about = whereIs(byId("desk").dataset.about);
  if (about) lookAt(about);
}

export function select(piece, look = true) {
  selected = piece;
  picked = {};
  show();
  if (look && whereIs(piece)) lookAt(whereIs(piece));
}

function show() {
  for (const each of all("[data-sheet]")) each.hidden = each !== sheet();
  for (const each of all("[data-piece]")) {
    each.classList.toggle("selected", each.dataset.piece === selected);
    if (each.matches("button")) each.setAttribute("aria-pressed", each.dataset.piece === selected);
  }
  const card = sheet() && compose(sheet());
  light(card, card ? all("[data-move]", card) : all(".sheet:not([hidden]) .walks [data-move], .deeds [data-move]"));
}

/** Returns the card for the runes picked, if they are enough for one. */
function compose(within) {
  const runes = FAMILIES.map((family) => picked[family]).filter(Boolean);
  const find = (some) => within.querySelector(`[data-spell="${some.join(" ")}"]`);
  const card = picked.action && picked.target && (find(runes) ?? find(runes.slice(0, 2)));
  for (const each of all("[data-spell]", within)) each.hidden = each !== card;
  card?.querySelector("[data-usual]")?.replaceChildren(within.querySelector("[data-obstacle]").textContent);
  for (const each of all("[data-rune]", within)) each.setAttribute("aria-pressed", runes.includes(each.dataset.rune));
  for (const each of all("[data-hint]", within)) each.hidden = card || each.dataset.hint !== (runes[0] ?? "");
  return card;
}

function light(card, buttons) {
  const steps = card ? sheet().querySelector("[data-steps]").dataset.steps.split(" ") : [];
  const inRange = [...steps.keys()].filter((field) => Number(steps[field]) <= Number(card.dataset.range));
  byId("marks").replaceChildren();
  for (const each of all("#board :is(polygon, .counter, .prop)")) {
    delete each.dataset.move;
    delete each.dataset.mark;
  }
  for (const field of inRange) byId(`field-${field}`)?.setAttribute("data-mark", "range");
  for (const button of buttons) {
    const { move, mark, onField, onPiece } = button.dataset;
    const alone = (key) => buttons.filter((other) => other.dataset[key] === button.dataset[key]).length === 1;
    const lend = (element, key) => Object.assign(element.dataset, alone(key) ? { move, mark } : { mark });
    if (onPiece && byId(`piece-${onPiece}`)) lend(byId(`piece-${onPiece}`), "onPiece");
    if (!onField) continue;
    const field = byId(`field-${onField}`);
    for (const each of [field, ...all(`.prop[data-field="${onField}"]`)]) lend(each, "onField");
    if (mark === "target") continue;
    const covered = byId("board").querySelector(`:is(.counter, .prop)[data-field="${onField}"]`);
    const [x, y] = middleOf(field);
    draw(byId("marks"), "circle", { r: 13, class: mark, transform: placed(covered ? [x - 24, y + 26] : [x, y]) });
  }
}

/** On a small screen, bring the card and its first target into sight. */
function reveal(card) {
  card?.scrollIntoView({ block: "nearest" });
  const [from, field] = [whereIs(selected), byId(`field-${card?.querySelector("[data-on-field]")?.dataset.onField}`)];
  if (field) lookAt(between(from, middleOf(field), 0.6));
}

/** A piece that covers a lit field stands for it, unless it is one's own and still has something to do. */
function standsFor(counter) {
  if (!counter.matches(".counter") || counter.dataset.move) return null;
  const its = byId(`sheet-${counter.dataset.piece}`);
  if (its?.matches("[data-own]") && urge(its) && !sheet()?.querySelector(".spell:not([hidden])")) return null;
  return byId(`field-${counter.dataset.field}`)?.dataset.move ? byId(`field-${counter.dataset.field}`) : null;
}

document.addEventListener("click", ({ target }) => {
  const { rune, family, compose: spell, piece } = target.closest("[data-rune], [data-compose], [data-piece]")?.dataset ?? {};
  if (target.closest("[data-move]")) {
    picked = {};
    if (sheet()?.querySelector(".walks")) walkers = [...walkers.filter((each) => each !== selected), selected];
  } else if (rune) {
    picked[family] = picked[family] === rune ? undefined : rune;
    show();
  } else if (spell !== undefined) {
    picked = Object.fromEntries(spell.split(" ").map((each, place) => [FAMILIES[place], each]));
    show();
  } else if (piece) {
    const field = standsFor(target.closest("[data-piece]"));
    if (field) field.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    else select(piece);
  }
  if (rune || spell) reveal(sheet().querySelector(".spell:not([hidden])"));
});

document.addEventListener("shown", reselect);
reselect();
