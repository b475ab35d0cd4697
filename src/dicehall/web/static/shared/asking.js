// Asking the hall for something, and saying why not when it refuses.

const TOAST_MS = 5000;

const line = document.getElementById("refusal");
let timer = null;

export function toast(text, tone = "") {
  Object.assign(line, { textContent: text, className: `toast ${tone}`, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(() => (line.hidden = true), TOAST_MS);
}

export function dismissToast() {
  Object.assign(line, { textContent: "", hidden: true });
}

/** Posts a file or JSON, or with neither, gets. Returns the response, or null once a refusal has been shown. */
export async function ask(address, body) {
  const json = { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const request = body === undefined ? {} : { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const response = await fetch(address, request).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  if (refusal?.address) location.assign(refusal.address);
  toast(refusal?.detail ?? line.dataset.unreachable);
  return null;
}
