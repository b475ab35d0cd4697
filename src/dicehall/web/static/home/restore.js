// Brings in a table from its file.

import { ask } from "../shared/asking.js";

document.getElementById("restore")?.addEventListener("change", async ({ target }) => {
  const response = await ask(target.dataset.address, target.files[0]);
  target.value = "";
  if (response) location.assign((await response.json()).address);
});
