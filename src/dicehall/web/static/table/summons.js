// Calls a player back to the table: the tab's title, a chime, and a notification.

const title = document.title;
const yourTurn = document.getElementById("company")?.dataset.turn;
const canNotify = isSecureContext && "Notification" in window;
const wanted = {
  sound: () => localStorage.getItem("sound") !== "off",
  notice: () => canNotify && localStorage.getItem("notice") === "on" && Notification.permission === "granted",
};
let waited = null;
let audio = null;
let notice = null;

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
    notify();
  }
  if (!now) notice?.close();
  waited = now;
}

function notify() {
  if (!wanted.notice()) return;
  try {
    notice = new Notification(yourTurn, { body: title, tag: location.pathname });
    notice.onclick = () => focus();
  } catch {
    // Some phones allow them only from a service worker. The title and the chime remain.
  }
}

export function showSummons() {
  for (const box of document.querySelectorAll("[data-summons]")) {
    box.checked = wanted[box.dataset.summons]();
    box.parentElement.hidden = box.dataset.summons === "notice" && !canNotify;
  }
}

document.addEventListener("change", async ({ target }) => {
  const kind = target.dataset.summons;
  if (!kind) return;
  localStorage.setItem(kind, target.checked ? "on" : "off");
  if (target.checked) await (kind === "notice" ? Notification.requestPermission() : chime());
  showSummons();
});

// A page may make a sound only after it has been touched.
addEventListener("click", () => (audio ??= new AudioContext()), { once: true });
