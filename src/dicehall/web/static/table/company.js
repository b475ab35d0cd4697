// The people around the table: who is there, chat, links, takebacks and votes.
// An element with `data-post` sends its `data-body`, or a form its fields, to that address.

import { ask, toast } from "../shared/asking.js";
import { patchKeepingDrafts } from "../shared/drafts.js";
import { digitOf, isComposing } from "../shared/keyboard.js";
import { leaveFor, once } from "../shared/once.js";
import "../shared/share.js";
import { keepNotes } from "./notes.js";
import { chime, showSummons } from "./summons.js";
import { offerTunnel } from "./tunnel-offer.js";

const byId = (id) => document.getElementById(id);
const [drawer, opener, undo, unread, dialog] = ["company", "open-company", "undo", "unread", "invitation"].map(byId);
const television = document.body.matches(".television");
const drawn = {};
let line = null;

/** Show what this line has heard, and this request for a die. */
export function showCompany(shown, roll) {
  const switched = shown !== line;
  line = shown;
  const { regions, waiting = [], undo: way } = line.around;
  for (const [name, html] of Object.entries({ ...regions, roll })) {
    if (html === undefined || drawn[name] === html) continue;
    patchKeepingDrafts(byId(`around-${name}`), html);
    if (name === "chat") noticeRemark(switched || !(name in drawn));
    if (name === "asks" && name in drawn && byId("around-asks").querySelector(".primary")) chime();
    if (name === "asks" && television) queueMicrotask(() => byId("ask-follow")?.querySelector("button").click());
    drawn[name] = html;
  }
  for (const sitter of document.querySelectorAll("[data-sitter]")) {
    sitter.toggleAttribute("data-waited", waiting.includes(Number(sitter.dataset.sitter)));
  }
  undo.disabled = !way || line.lost;
  undo.querySelector("span").textContent = undo.dataset[way ?? "free"];
  showSummons();
}

function noticeRemark(old) {
  const remarks = byId("remarks");
  remarks.scrollTop = remarks.scrollHeight;
  const last = remarks.lastElementChild;
  if (old || !drawer.hidden || !last) return;
  if (!last.matches(".own")) unread.hidden = false;
  if (last.matches(".rolled")) return toast(last.textContent, "tidings rolled");
  if (last.matches(".own")) return;
  toast(last.matches(".said-by") ? [...last.children].map((part) => part.textContent).join(": ") : last.textContent, "tidings");
}

function setDrawer(open) {
  drawer.hidden = !open;
  opener.setAttribute("aria-expanded", open);
  unread.hidden = true;
  byId("remarks").scrollTop = byId("remarks").scrollHeight;
  (open ? byId("close-company") : opener).focus();
}

const post = (address, body) => once(JSON.stringify([address, body]), () => deliver(address, body));

async function deliver(address, body) {
  const asker = line?.page ?? document.body.dataset.table;
  const response = await ask(address, body);
  if (!response) return false;
  const file = response.headers.get("content-disposition")?.match(/filename="(.*)"/)[1];
  if (file) {
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: file }).click();
  } else if (response.headers.get("content-type").includes("html")) {
    const html = await response.text();
    if (line && line.page !== asker) return true;
    dialog.innerHTML = html;
    if (dialog.open) dialog.querySelector("[autofocus]")?.focus();
    else dialog.showModal();
    offerTunnel(dialog);
    keepNotes(dialog);
  } else {
    const { address: next } = await response.json();
    if (next) await leaveFor(television ? next + location.search : next);
  }
  return true;
}

document.addEventListener("click", ({ target }) => {
  const { post: address, body, confirm: question } = target.closest("button[data-post]")?.dataset ?? {};
  if (address && (!question || confirm(question))) post(address, JSON.parse(body));
});

// A number on a sheet.
document.addEventListener("click", ({ target }) => {
  const of = target.closest("[data-sheet-roll]")?.dataset.sheetRoll;
  if (of) post(`${line.page}/sheet-roll`, { of });
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  if (!(await post(form.dataset.post, fields))) return;
  form.closest("details")?.removeAttribute("open");
  if ("clears" in form.dataset && form.elements.text.value === fields.text) form.reset();
});

// A recap or a link is for the seat that asked.
document.addEventListener("switched", () => {
  dialog.close();
  dialog.replaceChildren();
});

undo.addEventListener("click", () => line.step && post(`${line.page}/undo`, { step: line.step }));
opener.addEventListener("click", () => setDrawer(drawer.hidden));
byId("close-company").addEventListener("click", () => setDrawer(false));
drawer.addEventListener("keydown", (event) => event.key === "Escape" && !isComposing(event) && setDrawer(false));

// One key for each face of a die that is rolled by hand.
document.addEventListener("keydown", (event) => {
  const digit = event.repeat || event.target.matches("input, textarea, select") ? null : digitOf(event);
  if (digit) document.querySelector(`[data-key="${digit}"]`)?.click();
});

document.addEventListener("ready", () => {
  // Each evening's recap opens once in each seat's browser.
  const recap = byId("recap-button");
  if (recap && localStorage.getItem(`recap:${location.pathname}`) !== recap.dataset.evening) {
    localStorage.setItem(`recap:${location.pathname}`, recap.dataset.evening);
    recap.click();
  }

  if (location.hash === "#invite") {
    history.replaceState(null, "", location.pathname);
    if (!byId("naming").elements.name.value) setDrawer(true);
    drawer.querySelector(".invite").click();
  }
});
