//! Messages between the page and a worker.

use js_sys::{Array, Uint32Array};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::{JsCast, JsValue};

use crate::format::{Content, Link};
use crate::model::{Index, Problem};
use crate::state::Refusal;
use crate::state::work::{Reply, Task};

// Each message has a job number and ends with bulk that serde must not walk: a path as a
// `Uint32Array`, or a text or file as a `Blob`.

#[derive(Serialize, Deserialize)]
pub struct ToWorker(pub u32, pub Task, pub Problem, #[serde(with = "preserve")] pub JsValue);

#[derive(Serialize, Deserialize)]
pub struct ToPage(pub u32, pub Reply, #[serde(with = "preserve")] pub JsValue);

/// A question travels as its link, where a shape's million holes are a few thousand runs.
impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (problem, content) = (self.clone(), Content::Question);
        Link { problem, has_start: true, from_zero: false, content }
            .to_string()
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Problem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let link = Link::parse(&String::deserialize(deserializer)?).ok().flatten();
        link.map(|link| link.problem).ok_or_else(|| Error::custom("not a question"))
    }
}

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
