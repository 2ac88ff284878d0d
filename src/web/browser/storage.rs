//! Saved games. Storage may be off, full or damaged, and the page goes on without it.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::{on, window};
use crate::state::Event;
use crate::web::store::dispatch;

const KEY: &str = "knights-tour.games";

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    on(&window(), "storage", |_: &JsValue| load());
    load();
}

pub fn save(text: &str) {
    let is_saved = storage().is_some_and(|storage| storage.set_item(KEY, text).is_ok());
    if !is_saved && !HAS_WARNED.replace(true) {
        dispatch(Event::Done(
            "This browser is not saving games. The link still holds yours.".into(),
        ));
    }
}

fn load() {
    let text = storage().and_then(|storage| storage.get_item(KEY).ok()?);
    dispatch(Event::Stored(text.unwrap_or_default()));
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
