// Pyodide has two small helpers that use WebAssembly's garbage collection, and falls back on
// JavaScript where they do not compile. On iOS 18 they compile and then crash the page (WebKit bug
// 293113; Pyodide's reports 5428 and 5670). WebKit has fixed that, but a phone that was not updated
// keeps the fault. A worker cannot tell an iPad from a Mac, so all of WebKit takes the fallback.

const HELPERS = /trampoline_call|JsvError_Check/; // a name that each exports
const LARGEST_HELPER = 4096;

/** Call it before Pyodide's scripts load. */
export function spareWebKit() {
  // Chromium claims to be WebKit too. On iOS it is, and there it calls itself CriOS.
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(unlessHelper(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(unlessHelper(bytes)),
  });
}

/**
 * @template {AllowSharedBufferSource} Bytes
 * @param {Bytes} bytes
 */
function unlessHelper(bytes) {
  if (bytes.byteLength <= LARGEST_HELPER && HELPERS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("This helper is not safe in WebKit.");
  }
  return bytes;
}
