// When what had the keyboard's focus is gone or covered, the likeliest next move takes it.
const table = document.getElementById("table");
const COVERS = [".ending :is(a, button)", "#curtain button"];
const NEXT = [...JSON.parse(table.dataset.next), "#table button[data-move]", "#log"];
let typing = false;

const usable = (element) => !element.disabled && element.checkVisibility({ visibilityProperty: true });
const first = (selectors) => selectors.flatMap((selector) => [...document.querySelectorAll(selector)]).find(usable);

document.addEventListener("keydown", () => (typing = true));
document.addEventListener("pointerdown", () => (typing = false));

document.addEventListener("settled", () => {
  const [held, cover] = [document.activeElement, first(COVERS)];
  if (!typing || table.ariaBusy === "true") return;
  const lost = held === document.body || !usable(held);
  if (cover && (lost || (table.contains(held) && !held.closest(".ending, #curtain")))) cover.focus();
  else if (lost) first(NEXT)?.focus();
});
