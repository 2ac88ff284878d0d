//! Small helpers for the document, and the way back to the state.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, EventTarget, Window};
use yew::Callback;

use crate::state::{Action, Event};

/// Sends events to the state. Listeners are handed one, and know nothing of the store.
#[derive(Clone, PartialEq)]
pub struct Dispatcher(Callback<Event>);

impl Dispatcher {
    pub fn new(dispatch: impl Fn(Event) + 'static) -> Self {
        Self(dispatch.into())
    }

    pub fn send(&self, event: Event) {
        self.0.emit(event);
    }

    pub fn act(&self, action: Action) {
        self.send(Event::User(action));
    }
}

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

/// Listens until the result is dropped. The handler may prevent the default.
pub fn on<E: JsCast + 'static>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| {
        handle(event.unchecked_ref())
    })
}

pub(super) fn object(fields: &[(&str, &JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from(*name), value);
    }
    object
}

pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
