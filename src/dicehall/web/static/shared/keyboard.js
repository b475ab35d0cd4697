// Reads keys and typed searches the same way on every layout and in every alphabet.

/** Letters that Unicode does not split into a base and a mark. */
const UNSPLIT = { ł: "l", đ: "d", ø: "o", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/** Whether the key belongs to an input method. Safari ends a composition before its Enter, and leaves only the 229. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/**
 * The lower-case letter pressed with Ctrl or ⌘, or null. On a Latin layout the letter counts, wherever it lies.
 * On any other, the key's place does. Ctrl with Alt is AltGr, which types letters such as ż.
 */
export function shortcutLetter(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isComposing(event)) return null;
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  if (!/^[\p{L}\p{M}]+$/u.test(event.key) || /\p{Script=Latin}/u.test(event.key)) return null;
  return event.code.match(/^Key([A-Z])$/)?.[1].toLowerCase() ?? null;
}

/** The digit on the key, or null. Czech and French keyboards need Shift to type it, but not to mean it. */
export function digitOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return null;
  if (/^\d$/.test(event.key)) return event.key;
  return event.shiftKey ? null : (event.code.match(/^Digit(\d)$/)?.[1] ?? null);
}

/** Text without case or accents, for comparing a search with what it looks through. */
export function searchable(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{Cf}]/gu, "");
  return bare.replace(/\P{ASCII}/gu, (letter) => UNSPLIT[letter] ?? letter);
}
