import { data, lacking } from "./support.js";

const { html, svg } = data;

/** Calls `report(line, name, browsers)` for each element and attribute of a template or a picture. */
export function checkMarkup(text, report) {
  const plain = text.replace(/\{[{%#][\s\S]*?[}%#]\}/g, (jinja) => jinja.replace(/[^\n]/g, " "));
  for (const { 1: tag, 2: attributes, index } of plain.matchAll(/<([a-zA-Z]\w*)([^>]*)>/g)) {
    const line = plain.slice(0, index).split("\n").length;
    const element = html.elements[tag] ?? svg.elements[tag];
    report(line, `<${tag}>`, lacking(element));
    for (const [, name, value] of attributes.matchAll(/([\w-]+)(?:=(?:"([^"]*)"|'[^']*'))?/g)) {
      const feature = element?.[name] ?? html.global_attributes[name] ?? svg.global_attributes[name];
      report(line, `<${tag} ${name}>`, lacking(feature));
      // iOS greys out every file whose ending it does not know.
      if (name === "accept") report(line, "a working <input accept>", ["safari_ios"]);
      if (value) report(line, `<${tag} ${name}=${value}>`, lacking(feature?.[value] ?? element?.[`${name}_${value}`]));
    }
  }
}
