// On the game master's map, a click on a room picks it for the next command, in every form that can take it.

import { choose, resetChoice } from "../../../static/shared/drafts.js";

let picked = null;

function pick(room, forms = "form") {
  picked = room;
  for (const each of document.querySelectorAll(".room[data-room]")) each.toggleAttribute("data-picked", each.dataset.room === room);
  for (const field of document.querySelectorAll(`#palette ${forms} select[name=room]`)) {
    const option = [...field.options].find(({ value }) => JSON.parse(value) === room);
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
