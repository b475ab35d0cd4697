// Shows handouts and pictures in the viewer, and sends the pictures that people choose. A file input says what for:
//   data-picture-for='{…}'  that command, with the picture
//   data-send               its form's command, at once
//   data-attach             its form's command, when that is submitted
//   data-portrait           the character whose faces are on show

import { uploadPicture } from "../../../static/shared/pictures.js";
import { send } from "../../../static/table/sending.js";

const LEAST_SECONDS = 25;
const LETTERS_A_SECOND = 12;
const SIZES = ["1.3rem", "1.1rem", "0.95rem", "0.8rem", "0.65rem"];

const byId = (id) => document.getElementById(id);
const address = () => document.body.dataset.table;
const television = document.body.matches(".television");
const replaying = document.body.matches(".replaying");

/** The id of the template that is on show. */
let showing = null;
let unread = [];
let onScreen = "";
let timer = null;
let fresh = true;
let sitter = null;
let sent = null;

function view(content, id = null) {
  const viewer = byId("viewer");
  const page = viewer.querySelector("article");
  clearTimeout(timer);
  showing = id;
  page.replaceChildren(content);
  if (!viewer.open) viewer.showModal();
  page.scrollTop = 0;
  if (!television) return;
  // Nobody can scroll a television, or close anything on it.
  page.querySelector("img")?.addEventListener("load", () => fit(page));
  fit(page);
  if (id !== onScreen) timer = setTimeout(() => viewer.close(), 1000 * Math.max(LEAST_SECONDS, page.textContent.length / LETTERS_A_SECOND));
}

function fit(page) {
  for (const size of SIZES) {
    page.style.fontSize = size;
    if (page.scrollHeight <= page.clientHeight) return;
  }
}

const show = (id) => view(byId(id).content.cloneNode(true), id);

/** The count outlives the page, so that what came while a player was away opens when they are back. */
function takeArrivals() {
  const arrivals = JSON.parse(byId("handouts").dataset.arrivals);
  const key = `handouts ${address()}`;
  const known = localStorage.getItem(key);
  if (known !== String(arrivals.length) && (arrivals.length || known)) localStorage.setItem(key, arrivals.length);
  const from = known === null && fresh ? -1 : Number(known); // A new device opens only the latest.
  fresh = false;
  return arrivals.slice(from);
}

function showNext() {
  const viewer = byId("viewer");
  unread = unread.filter(byId);
  if (viewer.open && !(television && showing === onScreen && unread.length)) return;
  if (unread.length) show(unread.shift());
  else if (television && onScreen) show(onScreen);
}

function refresh() {
  if (!byId("handouts") || replaying) return;
  const was = onScreen;
  onScreen = byId("handouts").dataset.onScreen;
  unread = [...new Set([...unread, ...takeArrivals()])];
  const withdrawn = showing && (!byId(showing) || (showing === was && was !== onScreen));
  if (withdrawn) byId("viewer").close();
  if (onScreen && onScreen !== was) {
    unread = unread.filter((id) => id !== onScreen);
    show(onScreen);
  }
  showNext();
}

function commandOf(form, more) {
  const command = { ...JSON.parse(form.dataset.pictureForm), ...JSON.parse(form.querySelector("select")?.value ?? "{}") };
  for (const field of form.querySelectorAll("[name]")) command[field.name] = field.type === "number" ? Number(field.value) : field.value;
  const attached = form.querySelector("output button")?.value;
  return { ...command, ...(attached && { picture: attached }), ...more };
}

function attach(form, picture) {
  const output = form.querySelector("output");
  const root = `${document.documentElement.dataset.root}/`;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "chip attached", value: picture });
  button.append(Object.assign(new Image(), { src: `${root}pictures/${picture}?small=1`, alt: "" }), output.dataset.remove);
  button.addEventListener("click", () => button.remove());
  output.replaceChildren(button);
}

function setPortrait(portrait) {
  send({ type: "set_portrait", hero: sitter, portrait });
  byId("viewer").close();
}

document.addEventListener("change", async ({ target }) => {
  if (!target.matches(".chooser input") || !target.files.length) return;
  // The row may be another's by the time that a large picture has arrived.
  const { form, dataset } = target;
  const command = "send" in dataset ? commandOf(form) : JSON.parse(dataset.pictureFor ?? "null");
  const picture = await uploadPicture(address(), target.files[0], target.parentElement);
  target.value = "";
  if (!picture) return "portrait" in dataset && byId("viewer").close(); // Or it would hide the reason.
  if (command) send({ ...command, picture });
  else if ("attach" in dataset) attach(form, picture);
  else setPortrait(picture);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.pictureForm) return;
  event.preventDefault();
  if (form.querySelector("[aria-busy]")) return;
  const command = commandOf(form, JSON.parse(event.submitter?.value || "{}"));
  sent = { form, text: JSON.stringify(command) };
  send(command);
});

// A refused handout stays as it was typed.
document.addEventListener("answered", ({ detail: { move, refused } }) => {
  if (refused || JSON.stringify(move) !== sent?.text || sent.form.id !== "new-handout") return;
  sent.form.reset();
  sent.form.querySelector("output").replaceChildren();
});

document.addEventListener("click", ({ target }) => {
  const pressed = target.closest("[data-handout], [data-portrait-of], [data-face], .scene-picture, .desk [data-picture]:not(button *)");
  if (target.id === "viewer") target.close();
  if (!pressed) return;
  const { handout, portraitOf, face, picture } = pressed.dataset;
  if (handout) show(handout);
  else if (picture) view(Object.assign(new Image(), { src: picture, alt: "" }));
  else if (portraitOf) {
    sitter = Number(portraitOf);
    show("portraits");
  } else setPortrait(face || null);
});

document.addEventListener("close", ({ target }) => target.id === "viewer" && showNext(), true);
document.addEventListener("shown", refresh);
refresh();
