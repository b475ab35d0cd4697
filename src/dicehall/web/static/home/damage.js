// The buttons of a damaged table's page.

import { ask } from "../shared/asking.js";

document.addEventListener("click", async ({ target }) => {
  const { post, body, confirm: question } = target.closest("button[data-post]")?.dataset ?? {};
  if (!post || (question && !confirm(question))) return;
  const response = await ask(post, JSON.parse(body));
  if (response) location.assign((await response.json()).address);
});
