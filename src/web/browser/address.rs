//! The address bar and the history.

use std::cell::RefCell;

use wasm_bindgen::JsValue;

use super::{on, window};
use crate::state::{Action, History};
use crate::web::store::act;

thread_local! {
    /// One navigation fires both events, and must open once.
    static KNOWN: RefCell<String> = RefCell::default();
}

pub fn listen() {
    for name in ["popstate", "hashchange"] {
        on(&window(), name, |_: &JsValue| {
            if KNOWN.with_borrow(|known| *known != current()) {
                open();
            }
        });
    }
    open();
}

pub fn write(link: &str, history: History) {
    if KNOWN.with_borrow(|known| known == link) {
        return;
    }
    // A browser may refuse a very long address, or many in a row. "Copy link" works regardless.
    let _ = window().history().and_then(|entries| match history {
        History::Push => entries.push_state_with_url(&JsValue::NULL, "", Some(&absolute(link))),
        History::Replace => {
            entries.replace_state_with_url(&JsValue::NULL, "", Some(&absolute(link)))
        }
    });
    KNOWN.set(current());
}

/// This page's address with a link in place of its query and fragment.
pub fn absolute(link: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + link
}

fn current() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

fn open() {
    let address = current();
    KNOWN.set(address.clone());
    act(Action::Open(address));
}
