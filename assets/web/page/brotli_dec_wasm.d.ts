// The part that is used of the decoder that the build copies from the package brotli-dec-wasm.

export enum BrotliStreamResultCode {
  ResultSuccess = 1,
  NeedsMoreInput,
  NeedsMoreOutput,
}

export class DecompressStream {
  decompress(
    input: Uint8Array,
    mostBytes: number,
  ): { buf: Uint8Array; code: BrotliStreamResultCode; input_offset: number; free(): void };
}

export default function load(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
