//! The module that workers load on demand, to read and write texts and pictures.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

fn main() {}

/// Called by static/worker.js for each job.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn work(message: JsValue) -> Result<(), JsValue> {
    knights_tour::web::work_on_files(message)
}
