// What becomes of a form's fields when their region is patched. Left alone, a browser keeps a choice by its
// position in the list, and never again shows the server's value in a field that has once been typed in.

import { patch } from "./patch.js";

/** The lists in which someone has made a choice. */
const chosen = new WeakSet();

document.addEventListener("change", ({ target }) => chosen.add(target));

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const identityOf = (field) => `${field.type} ${field.name}`;
const defaultOf = (field) => (isTick(field) ? field.defaultChecked : field.defaultValue);
const valueOf = (field) => (isTick(field) ? field.checked : field.value);

export function patchKeepingDrafts(region, html) {
  const restorers = [...region.querySelectorAll("input, textarea, select")].map((field) =>
    field.options ? rememberChoice(field) : rememberEntry(field),
  );
  patch(region, html);
  for (const restore of restorers) restore();
}

/** A draft stays until the server has a new value for its field, and even then not under the fingers. */
function rememberEntry(field) {
  const [identity, given] = [identityOf(field), defaultOf(field)];
  const typing = field === document.activeElement && valueOf(field) !== given;
  return () => {
    if (identityOf(field) === identity && (defaultOf(field) === given || (typing && !field.readOnly))) return;
    field[isTick(field) ? "checked" : "value"] = defaultOf(field);
  };
}

/** A choice that was made, or that is in view, is kept by its value. If that is gone, nothing takes its place. */
function rememberChoice(list) {
  const [identity, inView] = [identityOf(list), list.checkVisibility()];
  const values = [...list.selectedOptions].map((option) => option.value);
  return () => {
    if (identityOf(list) !== identity || !(inView || chosen.has(list))) return resetChoice(list);
    select(list, values);
    if (list.selectedOptions.length || (list.multiple && !values.length)) return;
    if (inView) list.required = true;
    else resetChoice(list);
  };
}

function select(list, values) {
  const options = [...list.options];
  if (list.multiple) for (const option of options) option.selected = values.includes(option.value);
  else list.selectedIndex = options.findIndex((option) => values.includes(option.value));
}

/** Back to what a fresh page would show. */
export function resetChoice(list) {
  chosen.delete(list);
  const given = [...list.options].filter((option) => option.defaultSelected).map((option) => option.value);
  select(list, given.length || list.multiple ? given : [list.options[0]?.value]);
}

/** For a form that is put away: what was kept only because it was in view is let go. */
export function resetUnchosen(form) {
  for (const list of form.querySelectorAll("select")) {
    if (!chosen.has(list) || !list.selectedOptions.length) resetChoice(list);
  }
}

/** Makes a choice on someone's behalf. */
export function choose(list, value) {
  select(list, [value]);
  chosen.add(list);
}
