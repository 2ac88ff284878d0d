//! Messages between the page and a worker. Each is an array: its bytes in postcard, and its cargo.

use std::collections::TryReserveError;

use js_sys::{Array, Uint8Array, Uint32Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsCast, JsValue};

use crate::jobs::Reply;
use crate::model::Index;
use crate::words::Language;

#[derive(Serialize, Deserialize)]
pub struct ToWorker<T> {
    pub job: u32,
    pub task: T,
    /// The page's catalogue, if the worker needs it and lacks it.
    pub catalogue: Option<(Language, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct ToPage {
    pub job: u32,
    pub reply: Reply,
    pub is_last: bool,
    /// Whether the worker holds enough memory to be worth ending when its job is done.
    pub is_bloated: bool,
}

/// The cargo is a path as a `Uint32Array`, or a file as a `Blob`.
pub fn pack(contents: &impl Serialize, cargo: &JsValue) -> Result<Array, JsValue> {
    let bytes = postcard::to_allocvec(contents).map_err(|_| JsValue::NULL)?;
    Ok(Array::of2(&Uint8Array::from(&bytes[..]), cargo))
}

pub fn unpack<T: DeserializeOwned>(message: &JsValue) -> Result<(T, JsValue), JsValue> {
    let parts: &Array = message.dyn_ref().ok_or(JsValue::NULL)?;
    let bytes = parts.get(0).dyn_into::<Uint8Array>()?.to_vec();
    Ok((postcard::from_bytes(&bytes).map_err(|_| JsValue::NULL)?, parts.get(1)))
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
