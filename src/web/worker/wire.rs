//! Messages between the page and a worker.

use std::collections::TryReserveError;

use js_sys::{Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::{JsCast, JsValue};

use crate::jobs::Reply;
use crate::model::Index;

#[derive(Serialize, Deserialize)]
pub struct ToWorker<T> {
    pub job: u32,
    pub task: T,
    /// A path, as a `Uint32Array`, which serde must not walk.
    #[serde(with = "preserve")]
    pub cargo: JsValue,
}

#[derive(Serialize, Deserialize)]
pub struct ToPage {
    pub job: u32,
    pub reply: Reply,
    pub is_last: bool,
    /// Whether the worker holds enough memory to be worth ending when its job is done.
    pub is_bloated: bool,
    /// A path, or a file as a `Blob`.
    #[serde(with = "preserve")]
    pub cargo: JsValue,
}

/// What `postMessage` should move and not copy.
pub fn transfers(cargo: &JsValue) -> Array {
    cargo.dyn_ref::<Uint32Array>().map(Uint32Array::buffer).into_iter().collect()
}

/// A copy of the cargo, if it is a path.
pub fn unload_path(cargo: &JsValue) -> Result<Vec<Index>, TryReserveError> {
    let mut path = Vec::new();
    if let Some(array) = cargo.dyn_ref::<Uint32Array>() {
        path.try_reserve_exact(array.length() as usize)?;
        path.resize(array.length() as usize, 0);
        array.copy_to(&mut path);
    }
    Ok(path)
}
