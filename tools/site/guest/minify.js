// Minifies each script and stylesheet in place, and joins the modules that load together.
// esbuild's own splitting would take six requests to paint the table, not one.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, relative, sep } from "node:path";

const [modules, folder, ...names] = process.argv.slice(2);
const require = createRequire(import.meta.url);
/** @type {typeof import("esbuild")} */
const esbuild = require(join(modules, "esbuild"));
/** @type {{browserslist: string[]}} */
const { browserslist } = require("../../../package.json");

const GUARD = "bridge/guard.js";
const MAIN = "main.js";
const DIALOGS = "dialogs/index.js";
const LIBRARY = "lit-html";
const WORKERS = ["main", "prepare", "python"].map((name) => `bridge/worker/${name}.js`);

/** @satisfies {import("esbuild").BuildOptions} */
const IN_PLACE = {
  absWorkingDir: folder,
  outbase: ".",
  outdir: ".",
  allowOverwrite: true,
  minify: true,
  charset: "utf8",
  logLevel: "error",
  tsconfigRaw: {},
  metafile: true,
};
/** @satisfies {import("esbuild").BuildOptions} */
const MODULES = {
  ...IN_PLACE,
  format: "esm",
  target: browserslist.map((browser) => browser.replace(" ", "")),
};

/** @param {string} path */
const nameOf = (path) => relative(folder, path).replaceAll(sep, "/");

/** @type {(home: string, name: string) => string} How one module refers to another. */
const pathFrom = (home, name) => `./${posix.relative(posix.dirname(home), name)}`;

/** The modules that the page loads by name. Joining one adds those that it imports lazily. */
const homes = new Set([MAIN]);
/** @type {Set<string>} */
const joined = new Set();
/** @type {Set<string>} */
const stubbed = new Set();

/**
 * A module that moves into another still finds files from its own address.
 * @type {(home: string) => import("esbuild").Plugin}
 */
const keepAddresses = (home) => ({
  name: "keep-addresses",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const name = nameOf(join(resolveDir, path));
      if (kind === "dynamic-import") homes.add(name);
      else if (!joined.has(name)) return undefined;
      return { path: pathFrom(home, name), external: true };
    });
    build.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const own = JSON.stringify(pathFrom(home, nameOf(path)));
      const address = `new URL(${own}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address) };
    });
  },
});

/**
 * Forty requests would double the time to the first paint, so a module takes in its static imports.
 * Each leaves a stub that re-exports it, through which later modules share the same instance.
 * @param {string} home
 */
async function joinInto(home) {
  const joining = { ...MODULES, bundle: true, entryPoints: [home], plugins: [keepAddresses(home)] };
  const { metafile } = await esbuild.build({ ...joining, write: false });
  const taken = Object.keys(metafile.inputs).filter((name) => name !== home && !stubbed.has(name));
  const apart = await esbuild.build({ ...joining, entryPoints: taken, write: false });
  const stubs = new Map();
  let source = readFileSync(join(folder, home), "utf8");
  for (const [index, name] of taken.entries()) {
    const { exports } = apart.metafile.outputs[name];
    const outward = exports.map((each, at) => `${each} as $${index}_${at}`);
    const inward = exports.map((each, at) => `$${index}_${at} as ${each}`);
    source += `\nexport{${outward}}from"${pathFrom(home, name)}";`;
    stubs.set(name, `export{${inward}}from"${pathFrom(name, home)}";`);
  }
  writeFileSync(join(folder, home), source);
  await esbuild.build(joining);
  joined.add(home);
  for (const [name, stub] of stubs) {
    writeFileSync(join(folder, name), stub);
    stubbed.add(name);
  }
}

/** @param {string} name */
const rank = (name) => (name === DIALOGS ? 0 : 1);

try {
  // The guard speaks to browsers that can run nothing else, so newer syntax there fails the build.
  await esbuild.build({ ...IN_PLACE, entryPoints: [GUARD], target: "es5" });
  await esbuild.build({
    ...MODULES,
    entryPoints: WORKERS.filter((name) => names.includes(name)),
    bundle: true,
  });
  // A copy, so that the library's modules can leave stubs as ours do.
  const copies = join(folder, "node_modules");
  cpSync(join(modules, LIBRARY), join(copies, LIBRARY), { recursive: true });
  // Sorted, since esbuild finds them in no fixed order. The dialogs' index has first pick.
  for (let done = 0; done < homes.size; ) {
    const next = [...homes].slice(done).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
    done = homes.size;
    for (const home of next) if (!stubbed.has(home)) await joinInto(home);
  }
  rmSync(copies, { recursive: true });
  await esbuild.build({ ...MODULES, entryPoints: names.filter((name) => name !== GUARD) });
} catch (error) {
  // esbuild has printed its own errors, with their places.
  if (!(error instanceof Error && "errors" in error)) console.error(error);
  process.exit(1);
}
