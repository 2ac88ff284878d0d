//! Settings and games. Storage may be off, full or damaged, and the page goes on without it.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::{JsCast, JsValue};

use super::dom::{Dispatcher, document, field, on, window};
use crate::state::{Event, StorageFault, StorageKey};

pub(super) struct Storage {
    dispatcher: Dispatcher,
    has_asked_to_persist: Cell<bool>,
}

impl Storage {
    pub fn new(dispatcher: Dispatcher) -> Self {
        Self { dispatcher, has_asked_to_persist: Cell::new(false) }
    }

    pub fn listen(&self) {
        let session = area_of(StorageKey::Session).as_ref().map(contents).unwrap_or_default();
        let lasting = area_of(StorageKey::Settings).as_ref().map(contents).unwrap_or_default();
        self.dispatcher.send(Event::Stored([lasting, session].concat()));
        // A page that was frozen in the background has missed the events of other tabs.
        let targets: [(&web_sys::EventTarget, _); 3] =
            [(&window(), "storage"), (&window(), "pageshow"), (&document(), "visibilitychange")];
        for (target, name) in targets {
            let dispatcher = self.dispatcher.clone();
            let reread = move |_: &JsValue| {
                if let Some(area) = area_of(StorageKey::Settings) {
                    dispatcher.send(Event::Stored(contents(&area)));
                }
            };
            on(target, name, reread).forget();
        }
    }

    /// An empty text removes the key.
    pub fn write(&self, key: StorageKey, text: &str) {
        let written = area_of(key).map(|area| match text {
            "" => area.remove_item(&key.name()),
            _ => area.set_item(&key.name(), text),
        });
        let fault = match written {
            Some(Ok(())) => return self.ask_to_persist(key),
            Some(Err(error)) if field(&error, "name") == "QuotaExceededError" => StorageFault::Full,
            _ => StorageFault::Blocked,
        };
        self.dispatcher.send(Event::NotStored(key, fault));
    }

    /// Some browsers ask the user, so this waits until there is a game to keep.
    fn ask_to_persist(&self, key: StorageKey) {
        if matches!(key, StorageKey::Game(_)) && !self.has_asked_to_persist.replace(true) {
            let manager = field(&window().navigator(), "storage");
            if let Some(persist) = field(&manager, "persist").dyn_ref::<Function>() {
                let _ = persist.call0(&manager);
            }
        }
    }
}

fn contents(area: &web_sys::Storage) -> Vec<(StorageKey, String)> {
    let names = (0..area.length().unwrap_or_default()).filter_map(|place| area.key(place).ok()?);
    names
        .filter_map(|name| Some((StorageKey::named(&name)?, area.get_item(&name).ok()??)))
        .collect()
}

fn area_of(key: StorageKey) -> Option<web_sys::Storage> {
    match key {
        StorageKey::Session => window().session_storage().ok()?,
        _ => window().local_storage().ok()?,
    }
}
