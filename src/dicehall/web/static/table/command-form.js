// Reads a form with `data-decree` as a command.

const entryValue = (input) => (input.type === "checkbox" ? Number(input.checked) : Number(input.value));
const entryGiven = (input) => (input.type === "checkbox" ? Number(input.defaultChecked) : Number(input.defaultValue));

function changedEntries(fieldset) {
  const changed = [...fieldset.querySelectorAll("[data-entry]")].filter((input) => entryValue(input) !== entryGiven(input));
  return Object.fromEntries(changed.map((input) => [input.dataset.entry, entryValue(input)]));
}

const READERS = {
  text: (field) => field.value,
  lines: (field) => field.value,
  number: (field) => Number(field.value),
  tick: (field) => field.checked,
  choice: (field) => JSON.parse(field.value),
  choices: (field) => [...field.selectedOptions].map((option) => JSON.parse(option.value)),
  cell: (field) => field.value.match(/\d+/g).map(Number),
  counts: changedEntries,
  ticks: changedEntries,
};

const read = (field) => READERS[field.dataset.kind](field);
/** What each field that edits something held when it was drawn. */
const given = new WeakMap();

export function rememberGiven(card) {
  for (const field of card.querySelectorAll("[data-edits]")) given.set(field, read(field));
}

/** An edit is sent only if it is one, so that it undoes nothing that has happened since the form was drawn. */
function isSent(field) {
  if (given.has(field)) return read(field) !== given.get(field);
  return field.matches("fieldset") || field.value.trim();
}

export function commandOf(form) {
  const fields = [...form.querySelectorAll("[data-kind]")].filter(isSent);
  return { ...JSON.parse(form.dataset.decree), ...Object.fromEntries(fields.map((field) => [field.name, read(field)])) };
}
