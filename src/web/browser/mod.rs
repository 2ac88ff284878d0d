//! The browser's side of events and effects.

pub mod address;
pub mod canvas;
pub mod clipboard;
pub mod files;
pub mod focus;
pub mod intake;
mod keyboard;
pub mod pointer;
pub mod storage;
mod wire;
pub mod worker;
pub mod workers;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, EventTarget, Window};

use super::store::dispatch;
use crate::state::{Device, Event};

const DARK: &str = "(prefers-color-scheme: dark)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The event's target, or the nearest element around it, that matches a selector.
pub fn target_within(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the page lives.
fn on<E: JsCast + 'static>(target: &EventTarget, name: &'static str, handle: fn(&E)) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = move |event: &web_sys::Event| handle(event.unchecked_ref());
    EventListener::new_with_options(target, name, options, listener).forget();
}

fn object(fields: &[(&str, &JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from(*name), value);
    }
    object
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Tells the state how things stand, and then of every change.
pub fn listen() {
    for query in [DARK, REDUCED_MOTION] {
        if let Ok(Some(list)) = window().match_media(query) {
            on(&list, "change", |_: &JsValue| report_device());
        }
    }
    report_device();
    storage::listen();
    address::listen();
    keyboard::listen();
    intake::listen();
}

fn report_device() {
    let holds = |query| window().match_media(query).ok().flatten().is_some_and(|it| it.matches());
    let can_share = field(&window().navigator(), "share").is_function();
    let device = Device { is_dark: holds(DARK), reduces_motion: holds(REDUCED_MOTION), can_share };
    dispatch(Event::Device(device));
}

/// Puts a message in place of an app that can no longer respond.
pub fn show_crash(cause: &str) {
    if let Some(app) = find::<Element>("#app") {
        let _ = app.set_attribute("role", "alert");
        app.set_text_content(Some(&format!(
            "Knight's Tour has stopped ({cause}). Reload: the address still holds your board."
        )));
    }
}
