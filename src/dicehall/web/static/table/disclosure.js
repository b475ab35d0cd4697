// On a phone, a button with `data-disclose` lays what it controls over the table. One is open at a time.
// The style sheets do the showing, from `aria-expanded`.

const buttons = () => document.querySelectorAll("[data-disclose]");

/** With null, closes whichever is open. */
export function disclose(button) {
  for (const each of buttons()) each.setAttribute("aria-expanded", each === button);
  if (button) document.getElementById(button.getAttribute("aria-controls")).scrollIntoView({ block: "start" });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-disclose]");
  if (button) disclose(button.getAttribute("aria-expanded") === "true" ? null : button);
});
