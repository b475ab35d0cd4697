// What the pages use and Safari 16 lacks. This runs before every other script, and does nothing in a newer browser.

if (!("checkVisibility" in Element.prototype)) {
  Element.prototype.checkVisibility = function ({ visibilityProperty = false } = {}) {
    // What a closed <details> holds may still have a box.
    const folded = this.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
    const unseen = visibilityProperty && getComputedStyle(this).visibility !== "visible";
    return this.getClientRects().length > 0 && !folded && !unseen;
  };
}

/** hall.css shows a popover that has this attribute. One in a patched region must name it in `data-keep`. */
const OPEN = "data-popover-open";
const openMenu = () => document.querySelector(`[${OPEN}]:not([popover=manual])`);
const openerOf = (menu) => document.querySelector(`[popovertarget="${menu.id}"]`);

function setOpen(popover, open) {
  popover.toggleAttribute(OPEN, open);
  openerOf(popover)?.setAttribute("aria-expanded", open);
}

function onPointerDown({ target }) {
  const menu = openMenu();
  if (menu && !menu.contains(target) && !openerOf(menu)?.contains(target)) setOpen(menu, false);
}

function onClick({ target }) {
  const wanted = document.getElementById(target.closest("[popovertarget]")?.getAttribute("popovertarget"));
  if (!wanted) return;
  const menu = openMenu();
  if (menu) setOpen(menu, false);
  if (menu !== wanted) setOpen(wanted, true);
}

function onKeyDown({ key }) {
  const menu = openMenu();
  if (key !== "Escape" || !menu) return;
  if (menu.contains(document.activeElement)) openerOf(menu)?.focus();
  setOpen(menu, false);
}

if (!("showPopover" in HTMLElement.prototype)) {
  HTMLElement.prototype.showPopover = function () {
    // Nothing outside a modal dialog can lie above it.
    (document.querySelector("dialog:modal") ?? document.body).append(this);
    setOpen(this, true);
  };
  HTMLElement.prototype.hidePopover = function () {
    setOpen(this, false);
  };
  document.addEventListener("pointerdown", onPointerDown, true);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKeyDown);
}
