// The board or map as text, for those who cannot see it. It is asked for only when it is opened.
import { ask } from "../shared/asking.js";

const dialog = document.getElementById("in-words");
let address = document.body.dataset.table;

document.addEventListener("switched", ({ detail: line }) => {
  address = line.page;
  dialog.close();
  dialog.querySelector("div").replaceChildren();
});

document.getElementById("open-in-words").addEventListener("click", async () => {
  const asked = address;
  const html = await (await ask(`${asked}/in-words`))?.text();
  if (html === undefined || asked !== address) return;
  dialog.querySelector("div").innerHTML = html;
  dialog.showModal();
});
