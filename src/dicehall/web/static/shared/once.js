// Keeps a double tap from acting twice. Whatever acts on a tap or a key goes through `once`.
//
// On a quick network the second tap lands on whatever has taken the first one's place, so for a moment that spot
// is covered, or that key ignored. On a slow one it finds the same control, so an action is not started while the
// same one is under way. A tap elsewhere, or another key, is never held back, and one that is gets a flash.

import { digitOf } from "./keyboard.js";

const GUARD_MS = 400;
/** Nothing tells a page that its leaving was stopped, so after this long it may try again. */
const LEAVING_MS = 30000;
/** Pixels that the second tap may stray. */
const STRAY = { mouse: 8, finger: 24 };

const guard = Object.assign(document.createElement("div"), { id: "repeat-guard" });
const underWay = new Set();
/** The latest tap or key, until it has acted. */
let gesture = null;
/** The key that acted, until another is pressed. */
let actingKey = null;
let finger = false;
let fading = null;

/** Runs `action`, unless one for the same `subject` has yet to finish. Resolves to its result. */
export async function once(subject, action) {
  if (underWay.has(subject)) {
    flash(gesture?.target);
    return undefined;
  }
  raiseGuard();
  underWay.add(subject);
  try {
    return await action();
  } finally {
    underWay.delete(subject);
  }
}

/** A page that reloads itself must wait for this, or it would cancel a form that has been sent. */
export const isUnderWay = () => underWay.size > 0;

/** Goes to another page. An action that awaits this is under way for as long as that takes. */
export function leaveFor(address) {
  location.assign(address);
  return stillHere();
}

function stillHere() {
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

function flash(element) {
  element?.animate({ opacity: [0.4, 1] }, GUARD_MS / 2);
}

function raiseGuard() {
  if (!gesture) return;
  const { x = 0, y = 0, stray = 0, code = null } = gesture;
  lowerGuard();
  gesture = null;
  actingKey = code;
  guard.style.cssText = `position: fixed; z-index: 1000; left: ${x - stray}px; top: ${y - stray}px;
    width: ${2 * stray}px; height: ${2 * stray}px; border-radius: 50%; background: ${stray === STRAY.finger ? "#e8b44c40" : "none"}; touch-action: none; -webkit-user-select: none; user-select: none`;
  document.body.append(guard);
  fading = guard.animate({ opacity: [1, 0.3] }, GUARD_MS);
  fading.onfinish = lowerGuard;
}

function lowerGuard() {
  if (fading) fading.onfinish = null;
  guard.remove();
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event) {
  if (event.target === guard) {
    guard.style.boxShadow = "0 0 0 3px var(--gold)";
    // It stays until the finger lifts, or the click would go to what lies beneath.
    fading.pause();
    return swallow(event);
  }
  lowerGuard();
  gesture = actingKey = null;
  finger = event.pointerType !== "mouse";
}

function onClick(event) {
  if (event.target === guard) return swallow(event);
  if (!event.isTrusted || !event.detail) return;
  gesture = { target: event.target, x: event.clientX, y: event.clientY, stray: finger ? STRAY.finger : STRAY.mouse };
}

function onKeyDown(event) {
  if (event.code === actingKey && (event.repeat || guard.isConnected)) {
    if (!event.repeat) flash(event.target);
    return swallow(event);
  }
  lowerGuard();
  actingKey = null;
  const presses = event.key === "Enter" || event.key === " " || digitOf(event) !== null;
  gesture = presses ? { target: event.target, code: event.code } : null;
}

/** A form that no script has taken over loads another page, or closes its dialog. */
function onSubmit(event) {
  const [form, method] = [event.target, event.target.getAttribute("method")];
  if (event.defaultPrevented) return;
  if (underWay.has(form)) event.preventDefault();
  once(form, () => method === "post" && stillHere());
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("submit", onSubmit);
// The focus stays where the first tap left it.
guard.addEventListener("mousedown", swallow);
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => fading?.playState === "paused" && fading.play(), true);
}
