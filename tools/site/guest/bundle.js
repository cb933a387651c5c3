// Bundles a folder's scripts and styles into out/ within it, and prints esbuild's account of that.
import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, folder] = process.argv.slice(2);
const require = createRequire(import.meta.url);
/** @type {typeof import("esbuild")} */
const esbuild = require(join(modules, "esbuild"));
/** @type {{browserslist: string[]}} */
const { browserslist } = require("../../../package.json");

/** @param {import("esbuild").BuildOptions} options */
const build = (options) =>
  esbuild
    .build({
      absWorkingDir: folder,
      outbase: ".",
      outdir: "out",
      preserveSymlinks: true,
      bundle: true,
      minify: true,
      metafile: true,
      format: "esm",
      target: browserslist.map((browser) => browser.replace(" ", "")),
      charset: "utf8",
      tsconfigRaw: {},
      logLevel: "error",
      ...options,
    })
    .catch(() => process.exit(1)); // esbuild has printed each error, with its place

// A chunk's name follows from its sources' paths, which so do not depend on where the cache lies.
symlinkSync(modules, join(folder, "node_modules"), "junction");
const builds = await Promise.all([
  // Every chunk lies beside main.js, so `import.meta.url` leads there from any module.
  build({ entryPoints: ["main.js"], splitting: true }),
  build({ entryPoints: ["bridge/worker/main.js", "bridge/worker/prepare.js", "sw.js"] }),
  build({ entryPoints: ["style/*.css"], external: ["*.woff2", "*.svg", "*.png"] }),
  build({ entryPoints: ["bridge/reader.js"], format: "iife" }),
  // The guard speaks to browsers that can run nothing else, so newer syntax there fails the build.
  build({ entryPoints: ["bridge/guard.js"], format: "iife", target: "es5" }),
]);
/** @param {"inputs" | "outputs"} side */
const all = (side) => Object.assign({}, ...builds.map(({ metafile }) => metafile?.[side]));
console.log(JSON.stringify({ inputs: all("inputs"), outputs: all("outputs") }));
