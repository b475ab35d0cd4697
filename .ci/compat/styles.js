import { parse, walk } from "css-tree";
import { byName, data, lacking, lackingAll } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = byName([types], 3);

/** Calls `report(line, name, browsers)` for each feature of a style sheet. What `@supports` guards is left out. */
export function checkStyles(text, report) {
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const use = (name, browsers) => report(node.loc.start.line, name, browsers);
    const property = this.declaration?.property;
    switch (node.type) {
      case "Atrule":
        if (node.name === "supports") return walk.skip;
        if (this.rule) use("nesting", lacking(selectors.nesting));
        use(`@${node.name}`, lacking(atRules[node.name]));
        return node.name === "page" && walk.skip;
      case "Rule":
      case "NestingSelector":
        return (this.rule || node.type !== "Rule") && use("nesting", lacking(selectors.nesting));
      case "Raw":
        return node.value.includes("{") && use("nesting", lacking(selectors.nesting));
      case "Feature":
        return use(node.name, lacking(atRules[node.kind]?.[node.name]));
      case "FeatureRange":
        return node.kind === "media" && use("a range in @media", lacking(atRules.media.range_syntax));
      case "Declaration": {
        const prefixed = this.block?.children.some((other) => other.property === `-webkit-${node.property}`);
        return use(node.property, lacking(properties[node.property], prefixed));
      }
      case "Identifier": {
        const whole = lacking(properties[property]);
        return use(`${property}: ${node.name}`, lacking(properties[property]?.[node.name]).filter((browser) => !whole.includes(browser)));
      }
      case "Function":
        if (node.children.first?.name === "from") use("a relative colour", lacking(types.color.rgb.relative_syntax));
        return use(`${node.name}()`, lackingAll(functions.get(node.name)));
      case "Dimension":
        return use(node.unit, lacking(types.length[node.unit]));
      case "Nth":
        return node.selector && use(":nth-child(of)", lacking(selectors["nth-child"].of_syntax));
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return use(`:${node.name}`, lacking(selectors[node.name]));
    }
  });
}
