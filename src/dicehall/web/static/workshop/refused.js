// Typed text that the hall would not save. It stays in sight until its author saves it or lets it go.

const notice = document.getElementById("not-saved");
const texts = new Map(); // By what its control was bound to: { control, value, operations, reason }.

/** A redrawing may give a control to another place in the file. */
export const bindingOf = (control) => control.dataset.at ?? control.dataset.op ?? control.id;

export const anyRefused = () => texts.size > 0;
export const isRefused = (control) => texts.get(bindingOf(control))?.control === control;

/** With no `refused`, that binding's text is saved. */
export function note(binding, refused) {
  if (refused) texts.set(binding, { ...texts.get(binding), ...refused });
  else texts.delete(binding);
  show();
}

/** Hands over all the texts, and forgets them. */
export function takeRefused() {
  const taken = [...texts];
  texts.clear();
  show();
  return taken;
}

function show() {
  const all = [...texts.values()];
  notice.hidden = !all.length;
  notice.querySelector("span").textContent = all.at(-1)?.reason ?? "";
  notice.querySelector("blockquote").textContent = all.map(({ value }) => value).join("\n");
}
