// On the game master's map, a click on a room picks it for the next command, in every form that can take it.

import { choose, resetChoice } from "../../../static/shared/drafts.js";
import "./sectors.js";

/** Whether each long list has a room, by its contents on the map. */
const TAKES = {
  destinations: () => true,
  rooms: ({ dataset }) => dataset.room !== "@outside",
  unseen_rooms: (contents) => contents.matches(".unknown"),
  glimpsed_rooms: ({ id }) => document.getElementById(id.replace(/-pieces$/, "")).matches(".foreseen:not(.unknown)"),
  rooms_with_foes: (contents) => !contents.matches(".unknown") && contents.querySelector(".foe"),
};

let picked = null;

function markPicked() {
  for (const each of document.querySelectorAll(".room[data-room]")) each.toggleAttribute("data-picked", each.dataset.room === picked);
}

/** A long list may not have the room yet. */
function addOption(field, room) {
  const rest = field.querySelector("optgroup[data-rest]");
  const contents = [...document.querySelectorAll(".contents[data-room]")].find(({ dataset }) => dataset.room === room);
  if (!rest || !contents || !TAKES[rest.dataset.rest]?.(contents)) return null;
  return rest.appendChild(new Option(contents.querySelector("text").textContent, JSON.stringify(room)));
}

function pick(room, forms = "form") {
  picked = room;
  markPicked();
  for (const field of document.querySelectorAll(`#palette ${forms} select[name=room]`)) {
    const option = [...field.options].find(({ value }) => JSON.parse(value) === room) ?? addOption(field, room);
    if (option) choose(field, option.value);
    else resetChoice(field);
  }
}

document.addEventListener("click", ({ target }) => {
  const room = target.closest("[data-room]")?.dataset.room;
  if (room !== undefined) pick(room === picked ? null : room);
});

// Or the next fight would start there, and not where the heroes are.
document.addEventListener("answered", ({ detail: { refused } }) => refused || pick(null));

// A form may come to take the room as the heroes move. An open one keeps what it shows.
document.addEventListener("shown", () => picked === null || pick(picked, "form[hidden]"));
document.addEventListener("laid", markPicked);
