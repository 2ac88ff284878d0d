//! Keeping the user's place: the keyboard's focus, and what is in view.

use js_sys::Function;
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::Element;

use super::dom::{field, find, object};

/// Hands the focus on when the button that has it goes away.
#[derive(Default)]
pub struct FocusKeeper(Option<Element>);

impl FocusKeeper {
    /// To be called before drawing.
    pub fn note(&mut self) {
        self.0 = find("button:focus").or(self.0.take().filter(|it| !it.is_connected()));
    }

    /// To be called after drawing. Nothing scrolls.
    pub fn rescue(&mut self) {
        if self.0.take_if(|it| !it.is_connected()).is_some()
            && find::<Element>(":focus:not(dialog)").is_none()
            && let Some(heir) =
                find("dialog[open] .primary").or_else(|| find("[role=grid], .paper"))
        {
            call(&heir, "focus", ("preventScroll", &JsValue::TRUE));
        }
    }
}

/// Scrolls as little as brings an element into view.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        call(&element, "scrollIntoView", ("block", &"nearest".into()));
    }
}

fn call(element: &Element, method: &str, option: (&str, &JsValue)) {
    // Neither of these methods throws.
    let _ = field(element, method).unchecked_into::<Function>().call1(element, &object(&[option]));
}
