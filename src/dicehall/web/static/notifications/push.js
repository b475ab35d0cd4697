// Switching this browser's notifications on and off. A problem is returned as its name in `#push-problems`.

const root = new URL(`${document.documentElement.dataset.root}/`, location.href);
const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;
// Only an iPhone or iPad has `standalone` and a touch screen.
const needsHomeScreen = navigator.standalone === false && navigator.maxTouchPoints > 0;
let subscribed = false;

export const isOn = () => canNotify && localStorage.getItem("notice") === "on" && Notification.permission === "granted";

/** Why notifications cannot be switched on here, if they cannot. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!canNotify) return needsHomeScreen ? "iphone" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

/** Call it straight from a tap, or Safari will not ask for permission. */
export async function switchOn() {
  if (obstacle()) return obstacle();
  if ((await Notification.requestPermission()) !== "granted") return "blocked";
  localStorage.setItem("notice", "on");
  return refresh();
}

export async function switchOff() {
  localStorage.setItem("notice", "off");
  subscribed = false;
  // If the hall misses this, the push service tells it at the next call.
  await post("unsubscribe").catch(() => null);
  const subscription = await (await registration())?.pushManager?.getSubscription();
  await subscription?.unsubscribe().catch(() => null);
  return null;
}

/** A browser may renew its subscription at any time, so the hall is told on every visit. */
export async function refresh() {
  if (!isOn()) return null;
  try {
    subscribed = (await post("subscribe", await subscribe())).ok;
  } catch {
    subscribed = false;
  }
  return subscribed ? null : "pageOnly";
}

export async function sendTest() {
  const response = await post("test").catch(() => null);
  return response?.ok ? "sent" : "notSent";
}

/** For a page that the hall will not call: one in sight but behind another window, or with no push service. */
export async function showHere(title, body, tag) {
  if (!isOn() || (subscribed && document.hidden)) return;
  // Android refuses `new Notification`, so it goes through the worker.
  const shown = { body, tag, data: { url: location.href.split("#")[0] } };
  await (await registration())?.showNotification(title, shown);
}

export async function dismiss(tag) {
  if (!isOn()) return;
  for (const each of (await (await registration())?.getNotifications({ tag })) ?? []) each.close();
}

async function subscribe() {
  const { pushManager } = await register();
  const { key } = await (await fetch(new URL("notifications/key", root))).json();
  const old = await pushManager.getSubscription();
  // A hall that was begun afresh at this address has another key.
  if (old && toBase64Url(old.options.applicationServerKey) !== key) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function register() {
  await navigator.serviceWorker.register(new URL("service-worker.js", root));
  return navigator.serviceWorker.ready;
}

async function registration() {
  const found = canNotify ? await navigator.serviceWorker.getRegistration(root) : null;
  return found?.active ? found : null;
}

function toBase64Url(buffer) {
  const text = btoa(String.fromCharCode(...new Uint8Array(buffer)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function post(action, body = {}) {
  const request = { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  return fetch(new URL(`notifications/${action}`, root), request);
}
