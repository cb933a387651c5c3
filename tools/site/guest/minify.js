// Minifies each script and stylesheet in place, and joins what the page needs first into one file.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, relative, sep } from "node:path";

const [modules, folder, ...names] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));

const GUARD = "bridge/guard.js";
const MAIN = "main.js";
const WORKER = "bridge/worker/main.js";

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
const MODULES = { ...IN_PLACE, format: "esm", target: ["chrome112", "firefox115", "safari16.4"] };

/** @param {string} path */
const nameOf = (path) => relative(folder, path).replaceAll(sep, "/");

/**
 * A module that moves into main.js still finds files from its own address.
 * @type {import("esbuild").Plugin}
 */
const keepAddresses = {
  name: "keep-addresses",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: `./${nameOf(join(resolveDir, path))}`, external: true }
        : undefined,
    );
    build.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const address = `new URL(${JSON.stringify(nameOf(path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address) };
    });
  },
};

/**
 * Forty requests would double the time to the first paint, so main.js takes in its static imports.
 * Each leaves a stub that re-exports it, through which later modules share the same instance.
 */
async function joinMain() {
  const joining = { ...MODULES, bundle: true, entryPoints: [MAIN], plugins: [keepAddresses] };
  const { metafile } = await esbuild.build({ ...joining, write: false });
  const taken = Object.keys(metafile.inputs).filter((name) => name !== MAIN);
  const apart = await esbuild.build({ ...joining, entryPoints: taken, write: false });
  const stubs = new Map();
  let main = readFileSync(join(folder, MAIN), "utf8");
  for (const [index, name] of taken.entries()) {
    const { exports } = apart.metafile.outputs[name];
    const home = posix.relative(posix.dirname(name), MAIN);
    main += `\nexport{${exports.map((each, at) => `${each} as $${index}_${at}`)}}from"./${name}";`;
    stubs.set(
      name,
      `export{${exports.map((each, at) => `$${index}_${at} as ${each}`)}}from"./${home}";`,
    );
  }
  writeFileSync(join(folder, MAIN), main);
  await esbuild.build(joining);
  for (const [name, stub] of stubs) writeFileSync(join(folder, name), stub);
}

try {
  // The guard speaks to browsers that can run nothing else, so newer syntax there fails the build.
  await esbuild.build({ ...IN_PLACE, entryPoints: [GUARD], target: "es5" });
  await esbuild.build({ ...MODULES, entryPoints: [WORKER], bundle: true });
  await joinMain();
  await esbuild.build({ ...MODULES, entryPoints: names.filter((name) => name !== GUARD) });
} catch (error) {
  // esbuild has printed its own errors, with their places.
  if (!(error instanceof Error && "errors" in error)) console.error(error);
  process.exit(1);
}
