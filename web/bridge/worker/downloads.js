// Fetches Python's files, with progress, whatever types the host gives them.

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
  if (AFRESH) await fetchBytes(file, () => {});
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
 * A stored file was checked as it arrived, and is quicker to read here than through a request.
 * @param {ReleasedFile} file
 */
const storedFile = (file) => stored(new URL(file.path, SITE_ROOT));

/** @param {ReleasedFile} file */
async function request(file) {
  const response = await fetch(new URL(file.path, SITE_ROOT), {
    cache: AFRESH ? "reload" : "default",
  });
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

/**
 * @param {ReleasedFile} file
 * @param {(bytes: number) => void} onBytes
 */
export async function fetchBytes(file, onBytes) {
  const kept = await storedFile(file);
  if (kept) {
    onBytes(file.size);
    return new Uint8Array(await kept.arrayBuffer());
  }
  const bytes = new Uint8Array(file.size);
  let filled = 0;
  await request(file)
    .then((response) =>
      read(file, response, (chunk) => {
        bytes.set(chunk, filled);
        filled += chunk.length;
        onBytes(chunk.length);
      }),
    )
    .catch(failedDownload(file));
  return bytes;
}

/**
 * Compiles the module while it downloads.
 * @param {ReleasedFile} file
 * @param {(bytes: number) => void} onBytes
 */
export async function fetchWasm(file, onBytes) {
  const kept = await storedFile(file);
  const response = kept ?? (await request(file).catch(failedDownload(file)));
  const whole = kept
    ? Promise.resolve(onBytes(file.size))
    : read(file, response.clone(), (chunk) => onBytes(chunk.length));
  // Browsers keep compiled code only for a response that is passed on as it came.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const compiled = WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers }),
  );
  compiled.catch(() => {}); // a broken download explains a failure better, so it is awaited first
  await whole.catch(failedDownload(file));
  return compiled.catch((error) => {
    // Where a host's policy forbids WebAssembly, this throws an error that says so.
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    throw error instanceof WebAssembly.CompileError
      ? new StartError("oldBrowser", String(error))
      : error;
  });
}
