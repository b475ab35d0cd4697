// Calls a player back to the table: the tab's title, a chime, and a notification.

import { toast } from "../shared/asking.js";
import { save } from "../shared/settings.js";
import { dismiss, isOn, refresh, showHere, switchOff, switchOn } from "../notifications/push.js";

const title = document.title;
const yourTurn = document.getElementById("company")?.dataset.turn;
const tableId = document.body.dataset.table.split("/").at(-2);
const wanted = { sound: () => document.documentElement.dataset.sound !== "off", notice: isOn };
let waited = null;
let audio = null;

export function chime() {
  if (!wanted.sound() || audio?.state !== "running") return;
  for (const [place, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + place * 0.14;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** Someone who is looking at the table needs no call. */
export function callToTable(now) {
  document.title = now ? `● ${yourTurn} · ${title}` : title;
  if (now && waited === false && !document.hasFocus()) {
    chime();
    showHere(yourTurn, title, tableId);
  }
  if (!now && waited) dismiss(tableId);
  waited = now;
}

export function showSummons() {
  for (const box of document.querySelectorAll("[data-summons]")) {
    box.checked = wanted[box.dataset.summons]();
  }
}

document.addEventListener("change", async ({ target }) => {
  const kind = target.dataset.summons;
  if (!kind) return;
  if (kind === "sound") {
    save(kind, target.checked ? "on" : "off");
    if (target.checked) chime();
  } else {
    const problem = await (target.checked ? switchOn() : switchOff());
    if (problem) toast(document.getElementById("push-problems").dataset[problem]);
  }
  showSummons();
});

// A choice that an earlier release left in the browser moves to the hall.
if (localStorage.getItem("sound") === "off") save("sound", "off").then((kept) => kept && localStorage.removeItem("sound"));

const dismissIfSeen = () => document.hidden || dismiss(tableId);
document.addEventListener("visibilitychange", dismissIfSeen);
dismissIfSeen();
refresh();

// A page may make a sound only after it has been touched.
addEventListener("click", () => (audio ??= new AudioContext()), { once: true });
