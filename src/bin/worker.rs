//! Explore's worker, for browsers with WebAssembly SIMD.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(request: &[u8]) -> Option<Vec<u8>> {
    cat_fishing::run_worker::<true>(request)
}

fn main() {}
