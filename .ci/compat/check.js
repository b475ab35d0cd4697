// Fails if a style sheet, script, template or picture under the given folder needs a newer browser than we support.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { checkMarkup } from "./markup.js";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

const CHECKS = { ".css": checkStyles, ".js": checkScript, ".html": checkMarkup, ".svg": checkMarkup };
/** Features that a page does well without, under the reason. */
const ALLOWED = Object.values(JSON.parse(readFileSync(new URL("allowed.json", import.meta.url), "utf8"))).flat();

function checkFolder(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) checkFolder(path);
    else CHECKS[extname(path)]?.(readFileSync(path, "utf8"), (line, name, browsers) => {
      if (!browsers.length || ALLOWED.includes(name)) return;
      console.error(`${path}:${line}: ${name} is missing from ${browsers.join(", ")}`);
      process.exitCode = 1;
    });
  }
}

checkFolder(process.argv[2]);
if (process.exitCode) console.error("Use an older feature, test for it, or say in .ci/compat/allowed.json why a page works without it.");
