//! Explore's worker, for browsers without WebAssembly SIMD, which refuse a module that holds any.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(request: &[u64]) -> Option<Vec<u64>> {
    cat_fishing::run_worker::<false>(request)
}

fn main() {}
