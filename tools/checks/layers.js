// Holds a folder's scripts to the page's layers, lazy imports included, and refuses circles.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

// Each imports only from itself and from those before it.
const LAYERS = ["art", "base", "bridge", "table", "input", "dialogs", "main.js", "sw.js"];
const WITH_PACKAGES = "dialogs"; // only it may use npm's, since it loads after the first paint

const [folder] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
const { metafile, warnings } = await build({
  absWorkingDir: resolve(folder),
  entryPoints: names.filter((name) => name.endsWith(".js")),
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  outdir: "unwritten",
  write: false,
  metafile: true,
  tsconfigRaw: {},
  logLevel: "error",
  logOverride: { "unsupported-dynamic-import": "warning" },
}).catch(() => process.exit(1));

// A computed import could lead anywhere. Only the worker needs one, to load Pyodide.
const faults = warnings
  .filter(({ id }) => id === "unsupported-dynamic-import")
  .filter(({ location }) => !location?.file.startsWith("bridge/worker/"))
  .map(({ location }) => `${location?.file}:${location?.line} computes the path of an import.`);
const seen = new Set();

/** @param {string} name */
const depth = (name) => LAYERS.indexOf(name.split("/")[0]);

/** @type {(name: string, trail: string[]) => void} */
function follow(name, trail) {
  if (trail.includes(name)) faults.push(`A circle of imports: ${[...trail, name].join(" > ")}.`);
  if (seen.has(name)) return;
  seen.add(name);
  if (depth(name) < 0) faults.push(`${name} is in no layer.`);
  for (const { path, external } of metafile.inputs[name].imports) {
    const allowed = external ? LAYERS[depth(name)] === WITH_PACKAGES : depth(path) <= depth(name);
    if (!allowed) faults.push(`${name} may not import ${path}.`);
    if (!external) follow(path, [...trail, name]);
  }
}

for (const name of Object.keys(metafile.inputs).sort()) follow(name, []);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
