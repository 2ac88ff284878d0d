//! The page and its workers are one module, so they can never come from different releases.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

fn main() {
    knights_tour::web::start();
}

/// Called by static/worker.js for each job.
#[wasm_bindgen]
pub fn work(message: JsValue) -> Result<(), JsValue> {
    knights_tour::web::work(message)
}
