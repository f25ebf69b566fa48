declare global {
  // What the script that loads the page's module calls.
  var guard: { started(wasm: unknown): void; failed(error: unknown): void };
  // What the page puts before worker.js.
  const source: string | Uint8Array;
  const wasm_bindgen: {
    (options: { module_or_path: string | Uint8Array }): Promise<unknown>;
    work(request: Uint8Array): Uint8Array | undefined;
  };
}
export {};
