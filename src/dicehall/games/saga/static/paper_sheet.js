// A sheet is long to type, so it is kept in this browser: the GM may send it back. Lists grow as they fill.

const sheet = document.getElementById("paper-sheet");
const form = sheet.closest("form");
const key = `paper-sheet:${location.pathname}`;
const lists = new Map([...sheet.querySelectorAll(".rows")].map((list) => [list, list.firstElementChild.cloneNode(true)]));

const nameIn = (row) => row.querySelector("[list]");
const folded = (name) => name.toLowerCase().normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");

/** While a name is being typed, it is unknown only once nothing in the list begins with it. */
function isUnknown(field) {
  const typed = folded(field.value);
  const fits = (name) => (field === document.activeElement ? name.startsWith(typed) : name === typed);
  return typed !== "" && ![...field.list.options].some((option) => fits(folded(option.value)));
}

function tidy() {
  for (const [list, blank] of lists) {
    const full = list.children.length >= Number(sheet.dataset.rows);
    if (nameIn(list.lastElementChild).value && !full) list.append(blank.cloneNode(true));
    for (const row of list.children) row.querySelector(".unknown").hidden = !isUnknown(nameIn(row));
  }
}

function restore(draft) {
  for (const [list, blank] of lists) {
    const rows = draft[nameIn(blank).name]?.length ?? 1;
    list.replaceChildren(...Array.from({ length: rows }, () => blank.cloneNode(true)));
  }
  for (const field of sheet.querySelectorAll("[name]")) field.value = draft[field.name]?.shift() ?? field.value;
  tidy();
}

form.addEventListener("input", () => {
  tidy();
  const fields = new FormData(form);
  localStorage.setItem(key, JSON.stringify(Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)]))));
});
form.addEventListener("focusout", () => setTimeout(tidy));
form.addEventListener("reset", (event) => {
  if (!confirm(sheet.dataset.clear)) return event.preventDefault();
  localStorage.removeItem(key);
  restore({});
});
// A phone's "next" key must not hand in half a sheet.
sheet.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault());

restore(JSON.parse(localStorage.getItem(key) ?? "{}"));
