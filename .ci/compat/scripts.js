import { parse } from "acorn";
import { full } from "acorn-walk";
import { byName, data, lacking, lackingAll } from "./support.js";

const { api, css, javascript } = data;
const owners = { ...api, ...javascript.builtins };
const globals = byName([api, api.Window, javascript.builtins], 1);
const members = byName([...Object.values(owners), css.properties], 1);
const nameOf = (node) => node?.name ?? node?.value;

/** Calls `report(line, name, browsers)` for each feature of a script. What it tests with `in` or `?.` is left out. */
export function checkScript(text, report) {
  const nodes = [];
  // Newer syntax than this fails to parse.
  full(parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true }), (node) => nodes.push(node));
  const exempt = new Set(nodes.flatMap(testedOrDeclared));
  for (const node of nodes) {
    const use = (name, browsers) => exempt.has(name) || report(node.loc.start.line, name, browsers);
    if (node.type === "StaticBlock") use("a static block", lacking(javascript.classes.static.initialization_blocks));
    if (node.type === "Identifier") use(node.name, lackingAll(globals.get(node.name)));
    if (node.type === "MemberExpression" && !node.computed && node.object.property?.name !== "dataset") {
      const [owner, name] = [owners[node.object.name], node.property.name];
      const exact = owner?.[`${name}_static`] ?? owner?.[name];
      if (!exempt.has(node.object.name)) use(name, exact ? lacking(exact) : lackingAll(members.get(name)));
    }
    const written = node.regex?.pattern ?? node.quasis?.map((part) => part.value.raw).join() ?? node.value;
    if (typeof written !== "string") continue;
    if (/\(\?<[=!]/.test(written)) use("lookbehind", lacking(javascript.regular_expressions.lookbehind_assertion));
    for (const [selector, name] of written.matchAll(/:([a-z-]+)/g)) use(selector, lacking(css.selectors[name]));
    for (const [, name] of written.matchAll(/(?:^|;)\s*([a-z-]+): /g)) use(name, lacking(css.properties[name], written.includes(`-webkit-${name}`)));
  }
}

function testedOrDeclared(node) {
  if (node.operator === "in") return [node.left.value];
  if (node.optional) return [nameOf((node.callee ?? node.object).property)];
  if (node.type === "ObjectExpression") return node.properties.map(({ key }) => nameOf(key));
  if (node.type === "MethodDefinition" || node.type === "PropertyDefinition") return [nameOf(node.key)];
  if (node.type === "ImportDeclaration") return node.specifiers.map(({ local }) => local.name);
  return [node.id?.name];
}
