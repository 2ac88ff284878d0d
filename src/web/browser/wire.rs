//! Messages between the page and a worker.

use js_sys::{Array, Uint32Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsCast, JsValue};

use crate::model::Index;
use crate::state::Refusal;

/// A body, and bulk that serde must not walk: a path as a `Uint32Array`, or a text as a `Blob`.
#[derive(Serialize, Deserialize)]
pub struct Envelope<Body>(pub Body, #[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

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
