// Minifies each script and stylesheet in place, and prints each one's static imports as JSON.
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, folder, ...names] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));

const GUARD = "runtime/guard.js";
const OLDEST_BROWSERS = ["chrome112", "firefox115", "safari16.4"];

/** @type {import("esbuild").BuildOptions} */
const inPlace = {
  absWorkingDir: folder,
  outbase: ".",
  outdir: ".",
  allowOverwrite: true,
  minify: true,
  charset: "utf8",
  logLevel: "error",
  tsconfigRaw: {},
};

try {
  // The guard speaks to browsers that can run nothing else, so newer syntax there fails the build.
  await esbuild.build({ ...inPlace, entryPoints: [GUARD], target: "es5" });
  const { metafile } = await esbuild.build({
    ...inPlace,
    entryPoints: names.filter((name) => name !== GUARD),
    target: OLDEST_BROWSERS,
    format: "esm",
    metafile: true,
  });
  const imports = Object.entries(metafile.outputs).map(([name, output]) => [
    name,
    output.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
  ]);
  console.log(JSON.stringify(Object.fromEntries(imports)));
} catch {
  process.exit(1); // esbuild has printed the fault and its place
}
