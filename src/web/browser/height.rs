//! Tells the style sheet how tall an element was, so that it can hold still while its words change.

use gloo_events::EventListener;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{HtmlElement, ResizeObserver};

use super::dom::{on, window};

const PROPERTY: &str = "--last-height";

/// Keeps the element's `--last-height` until it is dropped.
pub struct HeightMark {
    element: HtmlElement,
    observer: ResizeObserver,
    _on_growth: Closure<dyn Fn()>,
    _on_resize: EventListener,
}

impl HeightMark {
    pub fn new(element: HtmlElement) -> Option<Self> {
        let (measured, resized) = (element.clone(), element.clone());
        let _on_growth = Closure::<dyn Fn()>::new(move || {
            let height = measured.get_bounding_client_rect().height();
            let _ = measured.style().set_property(PROPERTY, &format!("{height:.2}px"));
        });
        let observer = ResizeObserver::new(_on_growth.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        let _on_resize = on(&window(), "resize", move |_: &JsValue| forget(&resized));
        Some(Self { element, observer, _on_growth, _on_resize })
    }
}

impl Drop for HeightMark {
    fn drop(&mut self) {
        self.observer.disconnect();
        forget(&self.element);
    }
}

fn forget(element: &HtmlElement) {
    let _ = element.style().remove_property(PROPERTY);
}
