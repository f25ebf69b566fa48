//! Explore's worker, for browsers without WebAssembly SIMD, which refuse a module that holds any.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(request: &[u8]) -> Option<Vec<u8>> {
    cat_fishing::run_worker::<false>(request)
}

fn main() {}
