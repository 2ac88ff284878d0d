//! The page. In a worker, the same module solves plain boards and opens links.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[cfg(target_arch = "wasm32")]
fn main() {}

/// Called by static/start.js.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn show() {
    knights_tour::web::start();
}

/// Called by static/worker.js for each job.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn work(message: JsValue) -> Result<(), JsValue> {
    knights_tour::web::work_on_first_tour(message)
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is the web page, which runs in a browser. `make run` serves it.");
}
