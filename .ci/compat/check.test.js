import assert from "node:assert/strict";
import test from "node:test";
import { checkMarkup } from "./markup.js";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

const TOO_NEW = [
  [checkStyles, "a { color: light-dark(red, blue) }"],
  [checkStyles, "a { --x: color-mix(in srgb, red, blue) }"],
  [checkStyles, "a { b { top: 0 } }"],
  [checkStyles, "a { &:hover { top: 0 } }"],
  [checkStyles, "@media (width < 40rem) { a { top: 0 } }"],
  [checkStyles, "@starting-style { a { top: 0 } }"],
  [checkStyles, "a:popover-open { top: 0 }"],
  [checkStyles, "a { user-select: none }"],
  [checkStyles, "a { height: 2lh }"],
  [checkStyles, "a { justify-content: safe center }"],
  [checkScript, "list.toSorted()"],
  [checkScript, "Object.groupBy(list, f)"],
  [checkScript, "new CompressionStream('gzip')"],
  [checkScript, "/(?<=a)b/"],
  [checkScript, "a.matches(':popover-open')"],
  [checkMarkup, "<search>"],
  [checkMarkup, '<button {% if a > b %}commandfor="x"{% endif %}>'],
  [checkMarkup, '<input type="file" accept=".yaml">'],
];
const FINE = [
  [checkStyles, "a:has(b) { height: 1dvh; -webkit-user-select: none; user-select: none }"],
  [checkStyles, "@supports (color: color-mix(in srgb, red, red)) { a { color: color-mix(in srgb, red, blue) } }"],
  [checkScript, "form.requestSubmit(); list.at(-1); navigator.share?.(a)"],
  [checkScript, "if ('PushManager' in window) PushManager.supportedContentEncodings"],
  [checkMarkup, "<dialog open>"],
];

function isRefused(check, text) {
  const lacking = [];
  check(text, (_line, _name, browsers) => lacking.push(...browsers));
  return lacking.length > 0;
}

for (const [check, text] of TOO_NEW) test(`refuses ${text}`, () => assert(isRefused(check, text)));
for (const [check, text] of FINE) test(`accepts ${text}`, () => assert(!isRefused(check, text)));
