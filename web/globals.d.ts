// What the page puts before worker.js.
declare global {
  const source: string | Uint8Array;
  const wasm_bindgen: {
    (options: { module_or_path: string | Uint8Array }): Promise<unknown>;
    work(request: BigUint64Array): BigUint64Array | undefined;
  };
}
export {};
