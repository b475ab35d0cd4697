// Acts out a fight: who strikes whom, the defence rolls that it uses up, and the life that it takes.

import { paced } from "../../../static/shared/pace.js";
import { leisurely, wait } from "../../../static/table/playback.js";

const BLOW_MS = 460;
/** The life that each has lost in the latest round. It stays in sight, for those who see no animation. */
const tolls = new Map();
let roundEnded = false;
let stale = false;

const figureOf = (key) => document.getElementById(`figure-${key}`) ?? document.getElementById(key);
const bodyOf = (key) => figureOf(key)?.querySelector(".body");
const lifeIn = (element) => element?.querySelector(".gauge.life");
const signed = (change) => (change > 0 ? `+${change}` : change ? `−${-change}` : "0");

function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Something that is drawn over the page for as long as its animation lasts. */
function flash(className, { x, y }, textContent = "") {
  const element = Object.assign(document.createElement("span"), { className, textContent });
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  element.addEventListener("animationend", () => element.remove());
  return document.body.appendChild(element);
}

function setLife(gauge, life) {
  gauge.querySelector("progress").value = life;
  gauge.querySelector("b").textContent = life;
}

export function changeLife(key, change) {
  if (stale) tolls.clear();
  stale = false;
  tolls.set(key, (tolls.get(key) ?? 0) + change);
  if (!leisurely()) return;
  for (const gauge of new Set([document.getElementById(key), figureOf(key)].map(lifeIn))) {
    if (gauge) setLife(gauge, Math.max(0, gauge.querySelector("progress").value + change));
  }
  const shown = bodyOf(key) ?? figureOf(key);
  if (shown) flash(`floating ${change > 0 ? "up" : change ? "down" : ""}`, centre(shown), signed(change));
}

/** The arena comes drawn as it will be after the first blows. The party's cards are still as before them. */
export function muster() {
  tolls.clear();
  if (!leisurely()) return;
  for (const figure of document.querySelectorAll(".friend")) {
    const before = lifeIn(document.getElementById(figure.id.replace("figure-", "")));
    if (before) setLife(lifeIn(figure), before.querySelector("progress").value);
  }
  restoreDefences();
}

function restoreDefences() {
  for (const pip of document.querySelectorAll(".defences .spent")) pip.classList.remove("spent");
}

export function beginRound() {
  roundEnded = true;
  if (leisurely()) restoreDefences();
}

export async function strike({ blow, at, spell, parried, wounds }) {
  const [attacker, target] = [bodyOf(blow), bodyOf(at)];
  if (!attacker || !target || !leisurely()) return;
  const [from, to] = [centre(attacker), centre(target)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const duration = paced(BLOW_MS);
  const part = (share) => `${dx * share}px ${dy * share}px`;
  if (spell || figureOf(blow).hasAttribute("data-ranged")) {
    const missile = flash(spell ? "missile bolt" : "missile arrow", from);
    missile.style.rotate = `${Math.atan2(dy, dx)}rad`;
    const flight = missile.animate({ translate: [part(0), part(1)] }, { duration: duration / 2, easing: "ease-in" });
    flight.onfinish = () => missile.remove();
    attacker.animate({ translate: [part(0), part(-0.03), part(0)] }, duration);
  } else {
    attacker.animate({ translate: [part(0), part(0.75), part(0)], easing: "ease-in-out" }, duration);
  }
  await wait(BLOW_MS / 2);
  flash(wounds ? "impact" : "impact parried", to);
  const recoil = `${Math.sign(dx) * (wounds ? 14 : 5)}px 0`;
  const filter = ["none", wounds ? "sepia(1) saturate(6) hue-rotate(-40deg)" : "brightness(1.4)", "none"];
  target.animate({ translate: ["0 0", recoil, "0 0"], filter }, duration);
  if (parried) [...figureOf(at).querySelectorAll(".defences :not(.spent)")].at(-1)?.classList.add("spent");
}

/** A friend leaps in front of the one whom a blow was meant for. */
export async function cover({ cover: by, friend }) {
  const [guard, ward] = [bodyOf(by), bodyOf(friend)];
  if (!guard || !ward || !leisurely()) return;
  const [from, to] = [centre(guard), centre(ward)];
  const there = `${to.x - from.x + ward.clientWidth / 3}px ${to.y - from.y}px`;
  guard.animate({ translate: ["0 0", there, there, "0 0"], offset: [0, 0.15, 0.85, 1] }, paced(4 * BLOW_MS));
  await wait(BLOW_MS / 2);
}

function showTolls() {
  if (!document.querySelector(".arena")) tolls.clear();
  for (const toll of document.querySelectorAll(".toll")) {
    const change = tolls.get(toll.parentElement.id.replace("figure-", ""));
    const number = Object.assign(document.createElement("b"), { className: change > 0 ? "up" : "down" });
    number.textContent = change ? signed(change) : "";
    toll.replaceChildren(number);
  }
}

document.addEventListener("shown", showTolls);
document.addEventListener("jumped", () => tolls.clear());
document.addEventListener("settled", () => {
  stale ||= roundEnded;
  roundEnded = false;
  showTolls();
});
