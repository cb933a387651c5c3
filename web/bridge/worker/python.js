// Starts Pyodide from our own files, and has micropip install the engine's wheel.
import { fetchBytes, fetchWasm, importScript, nameOf, SITE_ROOT } from "./downloads.js";
import { spareWebKit } from "./webkit.js";

/** @typedef {import("pyodide").PyodideAPI} Python */
/** @typedef {(options?: import("pyodide").PyodideConfig) => Promise<Python>} Launcher */

// How far along the progress bar each stage ends.
const PROGRESS = { downloaded: 0.8, started: 0.9, installed: 0.97 };

/**
 * Fetches Python's files.
 * @param {(fraction: number) => void} onProgress
 */
export async function fetchPython(onProgress = () => {}) {
  const total = RELEASE.wasm.size + RELEASE.library.size;
  let arrived = 0;
  let reached = 0;
  let reportedAt = 0;
  let askForLibrary = () => {};
  // It comes last, so that the interpreter is set up while the rest of it arrives.
  const library = new Promise((resolve) => {
    askForLibrary = () => resolve(null);
  }).then(() => fetchBytes(RELEASE.library, onBytes));
  library.catch(() => {}); // a launch awaits it
  const reach = (/** @type {number} */ fraction) => {
    reached = Math.max(reached, fraction);
    reportedAt = performance.now();
    onProgress(reached);
  };
  const onBytes = (/** @type {number} */ bytes) => {
    arrived += bytes;
    if (arrived > RELEASE.wasm.size - RELEASE.library.size / 2) askForLibrary();
    // Each report costs the page a repaint.
    if (arrived !== total && reportedAt && performance.now() - reportedAt < 100) return;
    reach(Math.min(arrived / total, 1) * PROGRESS.downloaded);
  };
  spareWebKit();
  const [wasm, loader, glue] = await Promise.all([
    fetchWasm(RELEASE.wasm, onBytes),
    importScript(RELEASE.loader),
    importScript(RELEASE.glue),
  ]);

  /** @type {Launcher} */
  const launch = (options) =>
    Promise.race([
      handOver(wasm, library),
      loader.loadPyodide({
        indexURL: SITE_ROOT.href,
        packageBaseUrl: SITE_ROOT.href,
        stdLibURL: RELEASE.library.path,
        lockFileContents: { info: RELEASE.platform, packages: {} },
        createPyodideModule: glue.default,
        ...options,
      }),
    ]);

  /** @type {Launcher} */
  const launchAndInstall = async (options) => {
    // Asked for only then, the wheel downloads while Python starts, and delays nothing before that.
    const wheel = library.then(() => fetchBytes(RELEASE.wheel, onBytes));
    wheel.catch(() => {}); // it is awaited below
    const python = await launch(options);
    reach(PROGRESS.started);
    const micropip = python.pyimport("micropip");
    const path = `/tmp/${nameOf(RELEASE.wheel)}`;
    python.FS.writeFile(path, await wheel);
    await micropip.install.callKwargs(`emfs:${path}`, { deps: false });
    python.FS.unlink(path);
    reach(PROGRESS.installed);
    return python;
  };

  return { launch, launchAndInstall };
}

/**
 * Pyodide fetches its two large files itself, shows no progress, and hangs if either fails. It
 * takes no bytes in their place, so the two functions that it calls answer with ours.
 * @param {WebAssembly.Module} module
 * @param {Promise<Uint8Array<ArrayBuffer>>} library
 * @returns {Promise<never>} rejects if the library fails, or the module cannot be instantiated
 */
function handOver(module, library) {
  return new Promise((_, reject) => {
    const bytes = new Promise((resolve) => library.then(resolve, reject));
    globalThis.fetch = async (url) =>
      new Response(String(url).endsWith(RELEASE.library.path) ? await bytes : null);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}
