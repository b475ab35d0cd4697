// Before a file is imported: what it would add and change, and the hall's questions about it.
const dialog = document.getElementById("import-preview");

/**
 * The answers to import it with, or null if it is not to be.
 * `ask` sends the file with some answers, and gives the hall's reply, or null if that failed.
 */
export async function previewed(ask) {
  const answers = new Map();
  const first = await ask(answers);
  if (!first?.html) return first && { answers, seen: false };
  dialog.innerHTML = first.html;
  dialog.returnValue = "";
  dialog.ariaBusy = null;
  dialog.showModal();
  let latest = 0;
  dialog.onchange = async ({ target: { name, value } }) => {
    answers.set(name, value);
    const turn = ++latest;
    // What is on show is out of date, so it cannot be agreed to.
    dialog.querySelector("[value=import]").disabled = true;
    dialog.ariaBusy = "true";
    const reply = await ask(answers);
    if (turn !== latest) return;
    if (!reply?.html) return dialog.close("");
    dialog.innerHTML = reply.html;
    dialog.ariaBusy = null;
    [...dialog.querySelectorAll("select")].find((select) => select.name === name)?.focus();
  };
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  latest = -1;
  return dialog.returnValue === "import" ? { answers, seen: true } : null;
}
