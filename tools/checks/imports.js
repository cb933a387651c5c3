// Prints each script's imports, lazy ones included, as esbuild resolves them.
import { build } from "esbuild";

const [folder, ...entryPoints] = process.argv.slice(2);
const { metafile, warnings } = await build({
  absWorkingDir: folder,
  entryPoints,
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
for (const { id, location } of warnings) {
  if (id === "unsupported-dynamic-import" && !location?.file.startsWith("bridge/worker/")) {
    console.error(`${location?.file}:${location?.line} computes the path of an import.`);
    process.exit(1);
  }
}
const graph = Object.entries(metafile.inputs).map(([name, { imports }]) => [
  name,
  imports.map(({ path }) => path),
]);
console.log(JSON.stringify(Object.fromEntries(graph)));
