//! The clipboard and the share sheet.

use js_sys::{Array, Object, Promise};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlTextAreaElement};

use super::dom::{Dispatcher, document, field, find, object};
use crate::model::{Message, message};
use crate::state::Event;

// Declared here with `catch`, because each is missing in some browser or on plain http.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = write)]
    fn write_items(items: &Array) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn run_command(name: &str) -> Result<bool, JsValue>;

    type ClipboardItem;
    #[wasm_bindgen(catch, constructor)]
    fn new(blobs: &Object) -> Result<ClipboardItem, JsValue>;
}

async fn settled(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

pub(super) fn copy_text(text: String, confirmation: Message, dispatcher: Dispatcher) {
    let written = write_text(&text);
    spawn_local(async move {
        dispatcher.send(
            if settled(written).await.is_ok() || copy_by_selection(&text) == Ok(true) {
                Event::Done(confirmation)
            } else {
                Event::Refused(message!("clipboard-refused").into())
            },
        );
    });
}

/// Safari allows a copy only during the click, so it is given the promise of the content.
pub(super) fn copy_blob(media_type: &str, blob: &Promise) -> impl Future<Output = bool> + use<> {
    let item = ClipboardItem::new(&object(&[(media_type, blob)]));
    let written = item.and_then(|item| write_items(&Array::of1(&item)));
    async { settled(written).await.is_ok() }
}

pub(super) fn share(address: String, dispatcher: Dispatcher) {
    let data = object(&[("title", &document().title().into()), ("url", &(&address).into())]);
    let shared = open_share_sheet(&data);
    spawn_local(async move {
        if settled(shared).await.is_err_and(|error| field(&error, "name") != "AbortError") {
            copy_text(address, message!("link-copied"), dispatcher);
        }
    });
}

fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let (document, focused) = (document(), document().active_element());
    let area: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    area.set_class_name("unseen");
    area.set_value(text);
    // Everything outside an open dialog is inert.
    find::<HtmlElement>("dialog[open]")
        .or(document.body())
        .ok_or(JsValue::NULL)?
        .append_child(&area)?;
    area.select();
    let is_copied = run_command("copy");
    area.remove();
    focused.map_or(Ok(()), |element| element.unchecked_into::<HtmlElement>().focus())?;
    is_copied
}
