// The board or map as text, for those who cannot see it. It is asked for only when it is opened.
import { ask } from "./asking.js";

const dialog = document.getElementById("in-words");
let address = document.body.dataset.table;

document.addEventListener("settled", ({ detail: line }) => (address = line.page));

document.getElementById("open-in-words").addEventListener("click", async () => {
  const response = await ask(`${address}/in-words`);
  if (!response) return;
  dialog.querySelector("div").innerHTML = await response.text();
  dialog.showModal();
});
