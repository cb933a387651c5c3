// Unpacks Zstandard as it arrives, with the decoder that the build ships: see zstd.h for its calls.

const ROOM = 1 << 20; // for the bytes going in, and again for those coming out

/**
 * @param {WebAssembly.Module} decoder
 * @param {(bytes: Uint8Array<ArrayBuffer>) => void} onBytes gets the unpacked file, part by part
 * @returns {Promise<(packed: Uint8Array) => void>} takes the packed file, part by part
 */
export async function unpacker(decoder, onBytes) {
  const env = { emscripten_notify_memory_growth() {} };
  const { exports } = await WebAssembly.instantiate(decoder, { env });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const zstd = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
  const context = zstd.ZSTD_createDCtx();
  const [source, target] = [zstd.malloc(ROOM), zstd.malloc(ROOM)];
  // Each is three numbers: where the bytes lie, how many, and how far the decoder has come.
  const [input, output] = [zstd.malloc(12), zstd.malloc(12)];
  // Views are made afresh, since the memory moves as it grows.
  const fields = (/** @type {number} */ address) => new Uint32Array(memory.buffer, address, 3);

  /** @param {Uint8Array} part */
  function unpack(part) {
    new Uint8Array(memory.buffer).set(part, source);
    fields(input).set([source, part.length, 0]);
    for (let more = true; more; ) {
      fields(output).set([target, ROOM, 0]);
      const result = zstd.ZSTD_decompressStream(context, output, input);
      if (result < 0) throw new Error(`Zstandard's error ${-result}`);
      const made = fields(output)[2];
      if (made) onBytes(new Uint8Array(memory.buffer, target, made).slice());
      more = made === ROOM || fields(input)[2] < part.length;
    }
  }

  return (packed) => {
    for (let at = 0; at < packed.length; at += ROOM) unpack(packed.subarray(at, at + ROOM));
  };
}
