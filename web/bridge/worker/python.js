// Starts Pyodide from our own files, and has micropip install the engine's wheel.
import { fetchBytes, fetchWasm, importScript, SITE_ROOT } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} Python */
/** @typedef {(options?: import("pyodide").PyodideConfig) => Promise<Python>} Launcher */

// How far along the progress bar each stage ends.
const PROGRESS = { downloaded: 0.8, started: 0.9, installed: 0.97 };

/**
 * Fetches Python's files.
 * @param {(fraction: number) => void} onProgress
 */
export async function fetchPython(onProgress = () => {}) {
  const total = RELEASE.wasm.size + RELEASE.library.size + RELEASE.wheel.size;
  let arrived = 0;
  let reportedAt = 0;
  const onBytes = (/** @type {number} */ bytes) => {
    arrived += bytes;
    if (arrived < total && reportedAt && performance.now() - reportedAt < 100) return;
    reportedAt = performance.now(); // each report costs the page a repaint
    onProgress(Math.min(arrived / total, 1) * PROGRESS.downloaded);
  };
  const [loader, glue, wasm, library, wheel] = await Promise.all([
    importScript(RELEASE.loader),
    importScript(RELEASE.glue),
    fetchWasm(RELEASE.wasm, onBytes),
    fetchBytes(RELEASE.library, onBytes).then(inflate),
    fetchBytes(RELEASE.wheel, onBytes),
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
    const python = await launch(options);
    onProgress(PROGRESS.started);
    const path = `/tmp/${RELEASE.wheel.path.split("/").at(-1)}`;
    python.FS.writeFile(path, wheel);
    await python.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    onProgress(PROGRESS.installed);
    return python;
  };

  return { launch, launchAndInstall };
}

/** @param {Uint8Array<ArrayBuffer>} packed */
function inflate(packed) {
  const stream = /** @type {ReadableStream} */ (new Response(packed).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Pyodide fetches its two large files itself, shows no progress, and hangs if either fails. It
 * takes no bytes in their place, so the two functions that it calls answer with ours.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @returns {Promise<never>} rejects if the module cannot be instantiated
 */
function handOver(module, library) {
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(RELEASE.library.path) ? library : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}
