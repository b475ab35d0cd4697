// Runs before the page is drawn, so that whatever is shown works. A finger is answered at once, and what is done
// to a control whose script has yet to come is held, and then done again.
//
// Scripts have come at DOMContentLoaded. A page that loads more names their controls in the body's `data-later`,
// and dispatches `ready` when they are in. That must name no move: one that is held could go stale.

{
  const CONTROL = "button, a[href], summary, [role=button], [data-move], [data-command]";
  /** The browser works these by itself. */
  const NATIVE = "a[href]:not([data-rule]), summary, label, input, select, textarea, [popovertarget]";
  const LINGER_MS = 120;

  /** A selector of what is not ready, or nothing once all is. */
  let unready = "*";
  let held = [];

  const controlOf = (event) => (event.type === "click" && event.target.closest(CONTROL)) || event.target;
  const waits = (element) => Boolean(unready && element.closest?.(unready));

  const hold = (event) => {
    if (!waits(event.target)) return;
    const control = controlOf(event);
    if (event.type === "click" && control.closest(NATIVE) && !control.matches("button:not([popovertarget])")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // An impatient second tap is not a second wish.
    held = held.filter((each) => each.event.type !== event.type || each.control !== control);
    held.push({ event, control, target: event.target });
    if (event.type === "click" && control.matches(CONTROL)) control.setAttribute("data-held", "");
  };

  const repeat = ({ event, control, target }) => {
    control.removeAttribute("data-held");
    if (!target.isConnected) return;
    if (event.type === "submit") target.requestSubmit(event.submitter);
    else target.dispatchEvent(event.type === "click" ? new MouseEvent("click", event) : new Event(event.type, event));
  };

  const release = (later) => {
    unready = later;
    document.documentElement.toggleAttribute("data-ready", !later);
    const due = held.filter(({ target }) => !waits(target));
    held = held.filter((each) => !due.includes(each));
    due.forEach(repeat);
  };

  for (const name of ["click", "submit", "input", "change"]) addEventListener(name, hold, true);
  addEventListener("DOMContentLoaded", () => unready && release(document.body.dataset.later));
  document.addEventListener("ready", () => release());

  // `:active` waits to see whether the finger scrolls, and an attribute would have the styles worked out again.
  let pressed = null;
  const press = ({ target, pointerType }) => {
    const control = pointerType === "mouse" ? null : target.closest(CONTROL);
    pressed?.cancel();
    pressed = control?.matches(":not(:disabled)") ? control.animate({ opacity: 0.6 }, { fill: "forwards" }) : null;
  };
  const lift = () => {
    const lifted = pressed;
    setTimeout(() => lifted?.cancel(), LINGER_MS);
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", () => pressed?.cancel(), true);
}
