// The large files. They are stored compressed, since not every host compresses what it serves.
// Brotli takes a quarter less than gzip, but Chromium has no decoder for a page to call.

import loadDecoder, { BrotliStreamResultCode as Code, DecompressStream } from "./brotli_dec_wasm.js";

const PIECE_BYTES = 1 << 20;
const FONT = new URL("../fonts/NotoSansSC.ttf.brotli", import.meta.url);
/** It outlasts the editor's versions. */
const FONT_CACHE = "gridstep-fonts";
/** The one that offline.js keeps this version in, and drops with it. */
export const VERSION_CACHE = `gridstep ${new URL(".", import.meta.url)}`;

/** @type {Promise<unknown> | undefined} */
let decoder;

async function startDecoder() {
  const { body } = await fetch(new URL("brotli.wasm.deflate", import.meta.url));
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("deflate")));
  await loadDecoder({ module_or_path: await unpacked.arrayBuffer() });
}

/**
 * @param {Response} response
 * @param {(count: number) => void} [arrived] Told of each piece's size as it comes.
 */
export async function download(response, arrived) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  await (decoder ??= startDecoder());
  const brotli = new DecompressStream();
  let code = Code.NeedsMoreInput;
  const unpack = new TransformStream({
    transform(/** @type {Uint8Array} */ piece, out) {
      arrived?.(piece.length);
      do {
        const result = brotli.decompress(piece, PIECE_BYTES);
        out.enqueue(result.buf);
        [code, piece] = [result.code, piece.subarray(result.input_offset)];
        result.free();
      } while (code === Code.NeedsMoreOutput);
    },
    flush() {
      if (code !== Code.ResultSuccess) throw new Error(`${response.url} is cut short`);
    },
  });
  return new Response(response.body.pipeThrough(unpack)).arrayBuffer();
}

/**
 * For a file that only some visitors need, and that they then have offline.
 * @param {URL} address
 * @param {string} cacheName
 */
export async function downloadOnce(address, cacheName) {
  const cache = await Promise.resolve().then(() => caches.open(cacheName)).catch(() => undefined);
  const kept = await cache?.match(address);
  if (kept) return download(kept);
  const response = await fetch(address);
  const copy = response.clone();
  const bytes = await download(response);
  await cache?.put(address, copy).catch(console.warn);
  return bytes;
}

/** @param {(bytes?: Uint8Array) => void} done */
export function fetchFont(done) {
  downloadOnce(FONT, FONT_CACHE).then(
    (bytes) => done(new Uint8Array(bytes)),
    (error) => {
      console.warn(error);
      done();
    },
  );
}
