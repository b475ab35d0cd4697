// The steps to undo and to redo. They are kept with the tab, so that they outlive a reload or a game.

const KEY = `steps:${document.getElementById("editor").dataset.address}`;

/** Each step is a list of splices, with the `run` of typing that it belongs to. */
export const past = [];
export const future = [];

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null; // The browser may forbid storage.
  }
}

/** The view that this tab last had of the file. */
export const lastView = () => stored()?.view ?? {};

/** Takes up the kept steps, if they were made for this revision. */
export function restore(revision) {
  const kept = stored();
  if (kept?.revision !== revision) return false;
  past.splice(0, past.length, ...kept.past);
  future.splice(0, future.length, ...kept.future);
  return true;
}

/** If there is no room for all, the nearest are kept. */
export function keep(revision, view) {
  for (let most = Math.max(past.length, future.length, 1); most >= 1; most = Math.floor(most / 2)) {
    const [back, forth] = [past, future].map((steps) => steps.slice(-most).map(({ splices }) => ({ splices })));
    try {
      return sessionStorage.setItem(KEY, JSON.stringify({ revision, view, past: back, future: forth }));
    } catch {
      // Full or forbidden.
    }
  }
}
