// What the oldest supported browsers lack, by MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** docs/playing.md and old_browser.ftl say the same. */
const OLDEST = { safari: 16, safari_ios: 16, chrome: 108, chrome_android: 108, firefox: 121, firefox_android: 121 };

const number = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** The oldest browsers that lack the feature. `prefixed` counts its `-webkit-` form too. */
export function lacking(feature, prefixed = false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const usable = ({ flags, prefix, alternative_name }) => !flags && !alternative_name && (!prefix || prefixed);
  const covers = (entry, version) => number(entry.version_added) <= version && !(number(entry.version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser] ?? []].flat().some((entry) => usable(entry) && covers(entry, version)))
    .map(([browser, version]) => `${browser} ${version}`);
}

/** Every feature under the trees, to the given depth, by its own name. */
export function byName(trees, depth, found = new Map()) {
  for (const [name, feature] of trees.flatMap(Object.entries)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

/** A name alone does not say whose it is, so a browser lacks it only if it has nothing of that name. */
export function lackingAll(features = []) {
  const [first = [], ...rest] = features.map((feature) => lacking(feature));
  return first.filter((browser) => rest.every((others) => others.includes(browser)));
}
