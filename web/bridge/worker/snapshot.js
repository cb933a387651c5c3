// Python's memory as it is once micropip has installed the engine. Restoring it spares a return
// visit every import. Pyodide's snapshots are not a public feature, so nothing depends on them:
// on any failure, Python starts the usual way.
import { AS_WASM, fetchBytes, stored, unpackedAddress } from "./downloads.js";

// It lies in this version's cache, and goes when sw.js drops that.
const ADDRESS = new URL("memory", import.meta.url).href;
// A start from the snapshot needs these too, and finds them unpacked beside it.
const kept = () => [RELEASE.wasm, RELEASE.library];

// A snapshot holds no files, so whatever the engine might import later is imported now.
const IMPORT_ALL = `
import gc, importlib, pathlib, pyramid
packages = pathlib.Path(pyramid.__file__).parents[1]
for path in packages.glob("pyramid/**/*.pyc"):
    name = ".".join(path.relative_to(packages).with_suffix("").parts)
    importlib.import_module(name.removesuffix(".__init__"))
gc.collect()
gc.freeze()
`;

/** @typedef {Awaited<ReturnType<typeof import("./python.js").fetchPython>>} Launchers */

export async function storedSnapshot() {
  return (await stored(ADDRESS))?.arrayBuffer().catch(() => undefined);
}

/**
 * @param {Launchers} launchers
 * @param {ArrayBuffer} memory
 */
export function restore({ launch }, memory) {
  // The JavaScript objects that Python held are micropip's, and its work is done.
  return launch({ _loadSnapshot: memory, _snapshotDeserializer: () => ({}) });
}

/** @returns {Promise<undefined>} */
export async function forgetSnapshot() {
  try {
    for (const name of await caches.keys()) {
      if (!name.startsWith("pyramid:")) continue;
      const cache = await caches.open(name);
      for (const address of [ADDRESS, ...kept().map(unpackedAddress)]) await cache.delete(address);
    }
  } catch {
    // Without storage there is nothing to forget.
  }
}

/**
 * @param {() => Promise<Launchers>} fetchPython
 * @param {string} cacheName
 */
export async function storeSnapshot(fetchPython, cacheName) {
  const cache = await caches.open(cacheName);
  if ((await cache.keys(ADDRESS)).length > 0) return;
  for (const file of kept()) {
    const bytes = await fetchBytes(file, () => {});
    await cache.put(
      unpackedAddress(file),
      new Response(bytes, file === RELEASE.wasm ? AS_WASM : {}),
    );
  }
  const python = await (await fetchPython()).launchAndInstall({ _makeSnapshot: true });
  python.runPython(IMPORT_ALL);
  // Pyodide refuses a snapshot unless this record, in which micropip notes the wheel, is empty.
  for (const name of Object.keys(python.loadedPackages)) delete python.loadedPackages[name];
  const memory = python.makeMemorySnapshot({ serializer: () => null });
  await cache.put(ADDRESS, new Response(/** @type {Uint8Array<ArrayBuffer>} */ (memory)));
}
