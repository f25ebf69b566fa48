//! Check's worker. It keeps verdicts off the page's thread, and their code out of the first download.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(question: &[u8]) -> Option<Vec<u8>> {
    cat_fishing::run_tutor(question)
}

fn main() {}
