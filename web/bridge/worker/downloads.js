// Fetches and unpacks Python's files, with progress, whatever types the host gives them.
import { unpacker } from "./zstd.js";

const { fetch } = globalThis; // python.js replaces it for Pyodide

export const SITE_ROOT = new URL("../../../../", import.meta.url);

// The page names its worker "stored" if the game is stored for offline play. After a failure it
// names it "afresh": that one trusts nothing kept from before, since the browser may have cached a
// host's error page for good in place of a file.
export const AFRESH = self.name === "afresh";

export class StartError extends Error {
  /**
   * @param {"download" | "oldBrowser"} reason
   * @param {string} detail
   */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/**
 * @param {ReleasedFile} file
 * @returns {(cause: unknown) => never}
 */
const failedDownload = (file) => (cause) => {
  throw new StartError("download", `${file.path}: ${cause}`);
};

/** @param {ReleasedFile} file */
export async function importScript(file) {
  if (AFRESH) await fetchPlain(file);
  return import(new URL(file.path, SITE_ROOT).href).catch(failedDownload(file));
}

/**
 * What the service worker has stored at an address, if anything.
 * @param {string | URL} address
 */
export async function stored(address) {
  if (self.name !== "stored") return undefined; // opening an empty store slows a first visit
  return caches.match(address, { ignoreVary: true }).catch(() => undefined);
}

/**
 * Where a packed file's contents are kept, so that a return visit need not unpack them.
 * @param {ReleasedFile} file
 */
export const unpackedAddress = (file) => new URL(nameOf(file), import.meta.url).href;

/** @param {ReleasedFile} file */
export const nameOf = (file) => file.path.replace(/.*\/|\.bin$/g, "");

/** @param {ReleasedFile} file */
async function request(file) {
  const address = new URL(file.path, SITE_ROOT);
  // A stored file was checked as it arrived, and is quicker to read here than through a request.
  const response =
    (await stored(address)) ?? (await fetch(address, { cache: AFRESH ? "reload" : "default" }));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

/**
 * Reads a response to its end, and checks that it is as long as the file.
 * @param {ReleasedFile} file
 * @param {Response} response
 * @param {(chunk: Uint8Array<ArrayBuffer>) => void} onChunk
 */
async function read(file, response, onChunk) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    onChunk(part.value);
  }
  if (size !== file.size) throw new Error(`${size} bytes came, not ${file.size}`);
}

/** @param {ReleasedFile} file */
async function fetchPlain(file) {
  try {
    const bytes = await (await request(file)).arrayBuffer();
    if (bytes.byteLength === file.size) return bytes;
    throw new Error(`${bytes.byteLength} bytes came, not ${file.size}`);
  } catch (cause) {
    return failedDownload(file)(cause);
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let decoder;

/**
 * Unpacks a file while it downloads.
 * @param {ReleasedFile} file
 * @param {(bytes: number) => void} onBytes
 * @param {(part: Uint8Array<ArrayBuffer>) => void} onPart
 */
async function unpack(file, onBytes, onPart) {
  decoder ??= fetchPlain(RELEASE.decoder).then((bytes) => orTooOld(WebAssembly.compile(bytes)));
  const [feed, response] = await Promise.all([
    decoder.then((module) => unpacker(module, onPart)),
    request(file).catch(failedDownload(file)),
  ]);
  await read(file, response, (chunk) => {
    feed(chunk);
    onBytes(chunk.length);
  }).catch(failedDownload(file));
}

/**
 * A packed file's contents.
 * @param {ReleasedFile} file
 * @param {(bytes: number) => void} onBytes
 */
export async function fetchBytes(file, onBytes) {
  const kept = await stored(unpackedAddress(file));
  if (kept) {
    onBytes(file.size);
    return new Uint8Array(await kept.arrayBuffer());
  }
  /** @type {Uint8Array[]} */
  const parts = [];
  await unpack(file, onBytes, (part) => parts.push(part));
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

export const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

/**
 * Compiles a packed module while it downloads.
 * @param {ReleasedFile} file
 * @param {(bytes: number) => void} onBytes
 */
export async function fetchWasm(file, onBytes) {
  const kept = await stored(unpackedAddress(file));
  if (kept) {
    onBytes(file.size);
    return WebAssembly.compileStreaming(kept);
  }
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const compiled = WebAssembly.compileStreaming(new Response(readable, AS_WASM));
  // A broken download explains a failure better, so it is awaited first.
  const later = () => {};
  compiled.catch(later);
  await unpack(file, onBytes, (part) => writer.write(part).catch(later));
  writer.close().catch(later);
  return orTooOld(compiled);
}

/** @param {Promise<WebAssembly.Module>} compiling */
function orTooOld(compiling) {
  return compiling.catch((error) => {
    // Where a host's policy forbids WebAssembly, this throws an error that says so.
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    throw error instanceof WebAssembly.CompileError
      ? new StartError("oldBrowser", String(error))
      : error;
  });
}
