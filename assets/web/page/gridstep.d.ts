// The part that is used of the bindings that the build writes as `gridstep.js`.

declare global {
  // JSPI, which TypeScript does not know yet.
  namespace WebAssembly {
    const Suspending: new (imported: () => Promise<unknown>) => object;
    function promising(exported: (number: number) => void): (number: number) => Promise<void>;
  }

  interface Program {
    memory: WebAssembly.Memory;
    __stack_pointer: WebAssembly.Global<"i32">;
    runWork(number: number): void;
    asyncify_get_state(): number;
    asyncify_start_unwind(locals: number): void;
    asyncify_stop_unwind(): void;
    asyncify_start_rewind(locals: number): void;
    asyncify_stop_rewind(): void;
  }

  interface GivenFile {
    name: string;
    isTooLarge: boolean;
    bytes?: Uint8Array;
  }
}

export default function load(options: { module_or_path: WebAssembly.Module }): Promise<Program>;
