// A link with `data-rule` shows its clause over the page, so that reading a rule never leaves the game.

const dialog = document.getElementById("rule");
let book = null;

async function clause(link) {
  book ??= new DOMParser().parseFromString(await (await fetch(link.pathname)).text(), "text/html");
  const found = book.getElementById(link.hash.slice(1)).cloneNode(true);
  for (const mention of found.querySelectorAll("a")) {
    mention.href = link.pathname + mention.getAttribute("href");
    mention.dataset.rule = "";
  }
  return found;
}

document.addEventListener("click", async (event) => {
  if (event.target === dialog) return dialog.close();
  const link = event.target.closest("a[data-rule]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  document.getElementById("rule-link").href = link.href;
  document.getElementById("rule-text").replaceChildren(await clause(link));
  if (!dialog.open) dialog.showModal();
});
