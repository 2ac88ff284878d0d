//! Messages between the page and a worker.

use js_sys::{Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::{JsCast, JsValue};

use crate::model::{Index, Problem};
use crate::state::Refusal;
use crate::state::work::{Reply, Task};

// Each message has a job number and ends with bulk that serde must not walk: a path as a
// `Uint32Array`, or a text or file as a `Blob`.

#[derive(Serialize, Deserialize)]
pub struct ToWorker(pub u32, pub Task, pub Problem, #[serde(with = "preserve")] pub JsValue);

#[derive(Serialize, Deserialize)]
pub struct ToPage(pub u32, pub Reply, #[serde(with = "preserve")] pub JsValue);

/// What `postMessage` should move and not copy.
pub fn transfers(cargo: &JsValue) -> Array {
    cargo.dyn_ref::<Uint32Array>().map(Uint32Array::buffer).into_iter().collect()
}

pub fn path_from(cargo: &JsValue) -> Result<Vec<Index>, Refusal> {
    let mut path = Vec::new();
    if let Some(array) = cargo.dyn_ref::<Uint32Array>() {
        path.try_reserve_exact(array.length() as usize)?;
        path.resize(array.length() as usize, 0);
        array.copy_to(&mut path);
    }
    Ok(path)
}
