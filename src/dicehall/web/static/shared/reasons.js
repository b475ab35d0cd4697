/** What a reason has between backticks is a word to type, and is set apart. */
export function reasonItem(reason) {
  const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
  const line = document.createElement("li");
  line.append(...reason.split("`").map((part, place) => (place % 2 ? code(part) : part)));
  return line;
}
