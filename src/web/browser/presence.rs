//! Tells the state when the page comes into view or leaves it, and when a new day begins.

use gloo_timers::callback::Interval;
use js_sys::Date;
use wasm_bindgen::JsValue;

use super::dom::{Dispatcher, document, on, window};
use crate::state::Event;

/// A timer set for midnight would be late on a device that has slept or travelled.
const GLANCE_MILLISECONDS: u32 = 5_000;

pub(super) fn listen(dispatcher: &Dispatcher) {
    let (changed, left, dawned) = (dispatcher.clone(), dispatcher.clone(), dispatcher.clone());
    let report = move |_: &JsValue| changed.send(Event::InView(!document().hidden()));
    on(&document(), "visibilitychange", report).forget();
    on(&window(), "pagehide", move |_: &JsValue| left.send(Event::InView(false))).forget();
    let mut day = Date::new_0().get_date();
    let glance = move || {
        if std::mem::replace(&mut day, Date::new_0().get_date()) != day {
            dawned.send(Event::NewDay);
        }
    };
    Interval::new(GLANCE_MILLISECONDS, glance).forget();
}
