//! What the device prefers, its clock, and its screen.

use js_sys::{Date, Function};
use wasm_bindgen::prelude::{JsCast, JsValue};

use super::dom::{Dispatcher, document, field, on, window};
use crate::state::view::{Device, ViewAction};
use crate::state::{Action, Clock, Event};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
const TOUCH: &str = "(pointer: coarse)";

pub fn clock() -> Clock {
    clock_at(Date::now())
}

/// The clock as it was at so many milliseconds since 1970, with that day's summer time.
pub fn clock_at(milliseconds: f64) -> Clock {
    let then = Date::new(&milliseconds.into());
    Clock { milliseconds, minutes_ahead: -then.get_timezone_offset() as i32 }
}

pub(super) fn listen(dispatcher: &Dispatcher) {
    for query in [DARK, REDUCED_MOTION, TOUCH] {
        if let Ok(Some(list)) = window().match_media(query) {
            let dispatcher = dispatcher.clone();
            on(&list, "change", move |_: &JsValue| report(&dispatcher)).forget();
        }
    }
    report(dispatcher);
    let dispatcher = dispatcher.clone();
    let on_full_screen = move |_: &JsValue| {
        if document().fullscreen_element().is_none() {
            dispatcher.act(Action::View(ViewAction::Present(false)));
        }
    };
    on(&document(), "fullscreenchange", on_full_screen).forget();
}

fn report(dispatcher: &Dispatcher) {
    let holds = |query| window().match_media(query).ok().flatten().is_some_and(|it| it.matches());
    dispatcher.send(Event::Device(Device {
        is_dark: holds(DARK),
        reduces_motion: holds(REDUCED_MOTION),
        has_touch: holds(TOUCH),
        can_share: field(&window().navigator(), "share").is_function(),
    }));
}

/// An iPhone has no full screen, and then the presentation fills the window.
pub(super) fn set_full_screen(is_on: bool) {
    let document = document();
    match (is_on, document.document_element()) {
        (true, Some(page)) if field(&page, "requestFullscreen").has_type::<Function>() => {
            let _ = page.request_fullscreen();
        }
        (false, _) if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        _ => {}
    }
}
