// Bringing in a file, by choosing it or by dropping it anywhere on the page.
import { reasonItem } from "../shared/reasons.js";
import { previewed } from "./preview.js";

const KEPT = "import-notes";
const dialog = document.getElementById("import-notes");

export function tell(lines, outcome = "done") {
  if (!lines.length) return;
  dialog.querySelector("h2").textContent = dialog.dataset[outcome];
  dialog.querySelector("ul").replaceChildren(...lines.map(reasonItem));
  dialog.showModal();
}

/** The hall's answer, or null once the reasons for refusing the file have been shown. */
async function send(file, address, options) {
  const query = new URLSearchParams([["name", file.name], ...options]);
  document.body.ariaBusy = "true";
  const response = await fetch(`${address}?${query}`, { method: "POST", body: file }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  document.body.ariaBusy = null;
  if (response?.ok) return answer;
  tell(answer?.reasons ?? [document.getElementById("refusal").dataset.unreachable], "failed");
  return null;
}

/** The same, once the person has agreed to what it would do. The editor's address says what it joins. */
export async function bring(file, address, options = []) {
  const into = address.match(/([^/]+)\/import$/)?.[1] ?? "";
  const { address: previews } = document.getElementById("import-preview").dataset;
  // A picture or a zip of pictures has no preview, and is too large to send twice.
  if (file.type.startsWith("image/") || /\.zip$/i.test(file.name)) return send(file, address, options);
  const agreed = await previewed((answers) => send(file, previews, [["into", into], ...answers]));
  const answer = agreed && (await send(file, address, [...options, ...agreed.answers]));
  // Its warnings have been read.
  return answer && agreed.seen ? { ...answer, notes: answer.notes.slice(0, 1) } : answer;
}

export function onFile(take) {
  document.addEventListener("change", async ({ target }) => {
    if (target.type !== "file") return;
    if (target.files.length) await take(target.files[0]);
    target.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

/** As a new file in the library, which then opens. */
export async function shelve(file, address) {
  const answer = await bring(file, address, new FormData(document.getElementById("import-options") ?? undefined));
  if (!answer) return;
  sessionStorage.setItem(KEPT, JSON.stringify(answer.notes));
  location.assign(answer.address);
}

const upload = document.getElementById("upload");
if (upload) onFile((file) => shelve(file, upload.dataset.address));

tell(JSON.parse(sessionStorage.getItem(KEPT) ?? "[]"));
sessionStorage.removeItem(KEPT);
