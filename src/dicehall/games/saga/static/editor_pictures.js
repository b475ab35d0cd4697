// The author's own pictures. One that is dropped on the page goes to whatever the form on show is about.

import { uploadPicture } from "../../../static/shared/pictures.js";
import { send } from "../../../static/workshop/editor.js";
import { toast } from "../../../static/shared/asking.js";

const editor = document.getElementById("editor");
const PICTURE = /\.(png|jpe?g|webp|hei[cf]|avif|gif|bmp|tiff?|svg|psd)$/i;

async function take(file, input) {
  const at = JSON.parse(input.dataset.pictureAt);
  const value = await uploadPicture(editor.dataset.address, file, input.parentElement);
  input.value = "";
  if (value) await send({ op: "set", at, value });
}

// Both listen first, because the workshop takes any other file for a new one.
addEventListener(
  "change",
  (event) => {
    if (!event.target.dataset.pictureAt) return;
    event.stopPropagation();
    if (event.target.files.length) take(event.target.files[0], event.target);
  },
  true,
);

addEventListener(
  "drop",
  (event) => {
    const [file] = event.dataTransfer.files;
    if (!file || !(file.type.startsWith("image/") || PICTURE.test(file.name))) return;
    event.preventDefault();
    event.stopPropagation();
    const input = event.target.closest?.(".own-picture")?.querySelector("input") ?? editor.querySelector("[data-picture-at]");
    if (input) take(file, input);
    else toast(editor.querySelector("[data-no-picture]").dataset.noPicture);
  },
  true,
);
