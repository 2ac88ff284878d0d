//! Settings and games. Storage may be off, full or damaged, and the page goes on without it.

use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::dom::{Dispatcher, document, on, window};
use crate::state::{Event, Shelf, State};

pub(super) struct Storage {
    dispatcher: Dispatcher,
    has_warned: Cell<bool>,
}

impl Storage {
    pub fn new(dispatcher: Dispatcher) -> Self {
        Self { dispatcher, has_warned: Cell::new(false) }
    }

    pub fn listen(&self) {
        State::shelves().for_each(|shelf| read(shelf, &self.dispatcher));
        // A page that was frozen in the background has missed the events of other tabs.
        let targets: [(&web_sys::EventTarget, _); 3] =
            [(&window(), "storage"), (&window(), "pageshow"), (&document(), "visibilitychange")];
        for (target, name) in targets {
            let dispatcher = self.dispatcher.clone();
            let reread = move |_: &JsValue| {
                let shared = State::shelves().filter(|shelf| matches!(shelf, Shelf::Device(_)));
                shared.for_each(|shelf| read(shelf, &dispatcher));
            };
            on(target, name, reread).forget();
        }
    }

    pub fn write(&self, shelf: Shelf, text: &str) {
        let is_saved = open(shelf).is_some_and(|(area, key)| area.set_item(key, text).is_ok());
        if !is_saved && matches!(shelf, Shelf::Device(_)) && !self.has_warned.replace(true) {
            let warning =
                "This browser is not saving games or settings. The link still holds your board.";
            self.dispatcher.send(Event::Done(warning.into()));
        }
    }
}

/// An empty or blocked shelf is not reported, so that the state keeps what it has in memory.
fn read(shelf: Shelf, dispatcher: &Dispatcher) {
    if let Some(text) = open(shelf).and_then(|(area, key)| area.get_item(key).ok()?) {
        dispatcher.send(Event::Stored(shelf, text));
    }
}

fn open(shelf: Shelf) -> Option<(web_sys::Storage, &'static str)> {
    match shelf {
        Shelf::Device(key) => Some((window().local_storage().ok()??, key)),
        Shelf::Tab(key) => Some((window().session_storage().ok()??, key)),
    }
}
