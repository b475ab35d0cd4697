// Fields under `data-follows` show what the chosen content gives them, until the person changes them.
// The hall answers with `values` for the fields, and `hints` of what a field that is left empty comes to.

const form = document.getElementById("setup");
const follows = form.querySelector("[data-follows]") !== null;
const filled = new WeakSet();
let latest = Promise.resolve(true);

const isChanged = (field) => (field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);
const named = (name) => [...form.querySelectorAll("[data-follows] [name]")].filter((field) => field.name === name);

/** Call it after each change of what the fields depend on. */
export function follow() {
  if (!follows) return;
  form.ariaBusy = "true";
  const asking = fetch(form.dataset.values, { method: "POST", body: new FormData(form) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null)
    .then((answer) => {
      if (asking !== latest) return latest;
      if (answer) show(answer);
      form.ariaBusy = "false";
      return answer !== null;
    });
  latest = asking;
}

/** Resolves to whether the fields are up to date, with one more try if they are not. */
export async function followed() {
  if (await latest) return true;
  follow();
  return latest;
}

function show({ values = {}, hints = {} }) {
  for (const [name, value] of Object.entries(values)) {
    for (const field of named(name)) (Array.isArray(value) ? offer : fill)(field, value);
  }
  for (const [name, hint] of Object.entries(hints)) {
    for (const field of named(name)) {
      if (field.options) field.options[0].textContent = hint;
      else field.placeholder = hint;
    }
  }
  form.dispatchEvent(new Event("followed"));
}

function fill(field, value) {
  const property = field.type === "checkbox" ? "checked" : "value";
  if ("own" in field.dataset || field[property] === value) return;
  field[property] = value;
  filled.add(field);
  field.closest("details")?.setAttribute("open", "");
}

/** Options with `data-fixed` stay. So does a choice that is no longer on offer, which the hall will refuse. */
function offer(list, choices) {
  const chosen = list.value;
  const stays = (option) => "fixed" in option.dataset || (option.selected && choices.every(([value]) => value !== chosen));
  list.replaceChildren(...[...list.options].filter(stays), ...choices.map(([value, label]) => new Option(label, value)));
  list.value = chosen;
}

form.addEventListener("input", ({ target }) => target.closest("[data-follows]") && target.setAttribute("data-own", ""));

// After Back, the browser has put the fields back as they were by now.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type === "navigate") return;
  for (const field of form.querySelectorAll("[data-follows] input")) if (isChanged(field) && !filled.has(field)) field.dataset.own = "";
  follow();
});
