// The large files. They are stored compressed, since not every host compresses what it serves.

const FONT = new URL("../fonts/NotoSansSC.ttf.deflate", import.meta.url);
/** It outlasts the editor's versions. */
const FONT_CACHE = "gridstep-fonts";

/**
 * @param {Response} response
 * @param {(count: number) => void} [arrived] Told of each piece's size as it comes.
 */
export async function download(response, arrived) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, out) {
      arrived?.(piece.length);
      out.enqueue(piece);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

async function font() {
  const cache = await Promise.resolve().then(() => caches.open(FONT_CACHE)).catch(() => undefined);
  const kept = await cache?.match(FONT);
  if (kept) return download(kept);
  const response = await fetch(FONT);
  const copy = response.clone();
  const bytes = await download(response);
  cache?.put(FONT, copy).catch(console.warn);
  return bytes;
}

/** @param {(bytes?: Uint8Array) => void} done */
export function fetchFont(done) {
  font().then(
    (bytes) => done(new Uint8Array(bytes)),
    (error) => {
      console.warn(error);
      done();
    },
  );
}
