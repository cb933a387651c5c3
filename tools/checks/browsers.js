// Names each feature in a folder's CSS and JavaScript that MDN's data says a stated browser lacks.
// Newer syntax is esbuild's to lower, and newer built-ins are tsc's to refuse.
// It goes by names, so it misses a method whose name an older interface shares.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { transformSync } from "esbuild";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {[label: string, ...meanings: (Feature | undefined)[]]} Use */

const require = createRequire(import.meta.url);
/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript } = require("@mdn/browser-compat-data");
/** @type {{browserslist: string[]}} */
const { browserslist } = require("../../package.json");
const OLDEST = Object.fromEntries(browserslist.map((browser) => browser.split(" ")));
OLDEST.safari_ios = OLDEST.safari;
// The page does as well without these, or asks before it uses them.
const OPTIONAL = new Set([
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  ":-moz-range-thumb", // each browser has one of these two
  ":-webkit-slider-thumb",
  "cursor",
  "forced-color-adjust",
  "resize",
  "text-wrap",
  "word-break",
  "navigator.canShare",
  "navigator.share",
  "navigator.vibrate",
  "navigator.wakeLock",
]);
const INTERFACES = /** @type {Feature[]} */ (Object.values({ ...api, ...javascript.builtins }));

/** @type {(feature: Feature | undefined) => string[]} */
function lacking(feature) {
  const support = Object.entries(feature?.__compat?.support ?? {});
  const lacks = support.filter(([browser, statements]) => {
    const version = Number(OLDEST[browser]);
    if (!version) return false;
    return ![statements].flat().some((each) => {
      const added = Number(String(each.version_added).replace("≤", ""));
      const plain = !each.prefix && !each.flags && !each.alternative_name;
      return plain && added <= version && !(Number(each.version_removed) <= version);
    });
  });
  return lacks.map(([browser]) => browser);
}

/** @type {(text: string, pattern: RegExp) => string[]} */
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);

/** @type {(source: string) => Generator<Use>} */
function* styleUses(source) {
  const supported = { nesting: false }; // the build unnests too
  const text = transformSync(source, { loader: "css", supported }).code.replace(/"[^"\n]*"/g, '""');
  for (const name of all(text, /@([\w-]+)/g)) yield [`@${name}`, css["at-rules"][name]];
  for (const selector of all(text, /^\s*([^@\s].*)(?:,| \{)$/gm)) {
    // A prefixed selector is meant for one engine, and is passed over.
    for (const name of all(selector, /:(\w[\w-]*)/g)) yield [`:${name}`, css.selectors[name]];
  }
  const functions = [css.types, css.types.color, css.types.gradient, css.types.image];
  for (const [, name, value] of text.matchAll(/^\s*([\w-]+):\s([^;{]*);/gm)) {
    const property = css.properties[name];
    // A prefixed twin in the same sheet serves the browsers that need it.
    if (!text.includes(`-webkit-${name}:`)) yield [name, property];
    for (const word of all(value, /([a-z][\w-]*)/g)) yield [`${name}: ${word}`, property?.[word]];
    for (const call of all(value, /([\w-]+)\(/g)) {
      yield [`${call}()`, ...functions.map((group) => group[call])];
    }
    if (name === "text-decoration" && value.includes(" ")) {
      yield ["text-decoration as a shorthand", property.includes_thickness];
    }
  }
}

/** @type {(source: string, own: Set<string>) => Generator<Use>} */
function* scriptUses(source, own) {
  const text = transformSync(source, { minifyWhitespace: true }).code;
  for (const name of all(text, /\bnew ([A-Z]\w+)/g)) if (!own.has(name)) yield [name, api[name]];
  for (const name of all(text, /(?<![.\w])([a-z]\w+)\(/g)) {
    if (!own.has(name)) yield [`${name}()`, api[name] ?? api.Window[name]];
  }
  for (const [, owner, name] of text.matchAll(/\b(document|navigator|[A-Z]\w+)\.(\w+)/g)) {
    const members = api[owner[0].toUpperCase() + owner.slice(1)];
    yield [`${owner}.${name}`, members?.[`${name}_static`] ?? members?.[name]];
  }
  // A method's owner is unknown, so it counts only if no interface has it everywhere.
  for (const name of all(text, /\.([a-z]+[A-Z]\w+)\(/g)) {
    if (own.has(name)) continue;
    yield [
      `.${name}()`,
      ...INTERFACES.map((members) => members[name] ?? members[`${name}_static`]),
    ];
  }
}

const [folder] = process.argv.slice(2);
const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.(css|js)$/.test(name))
  .sort()
  .map((name) => [name, readFileSync(join(folder, name), "utf8")]);
const DECLARED = /(?:\b(?:function\*?|const|let|class) |^ +(?:async )?(?=\w+\(.*\) \{$))(\w+)/gm;
const own = new Set(sources.flatMap(([, source]) => all(source, DECLARED)));
const faults = new Set();
for (const [name, source] of sources) {
  const uses = name.endsWith(".css") ? styleUses(source) : scriptUses(source, own);
  for (const [label, ...meanings] of uses) {
    const gaps = meanings.filter(Boolean).map(lacking);
    if (gaps.length && gaps.every((gap) => gap.length) && !OPTIONAL.has(label.split(": ")[0])) {
      faults.add(`${name}: ${label} is missing from the oldest ${gaps[0].join(", ")}`);
    }
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
