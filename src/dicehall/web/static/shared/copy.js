// A click on `[data-copy="ID"]` copies that field, and the button shows its `data-copied` for a moment.

const SHOWN_MS = 2000;
const showing = new WeakSet();

/** If neither way works the text is left selected, to be copied by hand. */
async function copy(field) {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http, as on a home network, there is no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button || !(await copy(document.getElementById(button.dataset.copy)))) return;
  button.focus();
  if (showing.has(button)) return;
  const label = [...button.childNodes];
  showing.add(button);
  button.replaceChildren(button.dataset.copied);
  setTimeout(() => {
    button.replaceChildren(...label);
    showing.delete(button);
  }, SHOWN_MS);
});
