// The end of a worker's script. What comes before it defines `wasm_bindgen`, and `source`: the module's URL or bytes.
const ready = wasm_bindgen({ module_or_path: source });
ready.catch(() => postMessage("start"));
onmessage = ({ data }) => ready.then(() => postMessage(wasm_bindgen.work(data) ?? "stale")).catch(() => postMessage("crash"));
