//! The clipboard and the share sheet.

use js_sys::{Array, Object, Promise};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlTextAreaElement};

use super::{document, field, object};
use crate::state::Event;
use crate::web::store::dispatch;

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

/// Calls `then` with the error, if there is one, once a promise is settled.
pub(super) fn when_settled(
    promise: Result<Promise, JsValue>,
    then: Box<dyn FnOnce(Option<JsValue>)>,
) {
    spawn_local(async {
        then(match promise {
            Ok(promise) => JsFuture::from(promise).await.err(),
            Err(error) => Some(error),
        });
    });
}

pub fn copy_link(address: String) {
    let written = write_text(&address);
    let report = move |error: Option<JsValue>| {
        dispatch(if error.is_none() || copy_by_selection(&address) == Ok(true) {
            Event::Done("Link copied".into())
        } else {
            Event::Refused("The browser refused the clipboard. Copy the address bar.".into())
        });
    };
    when_settled(written, Box::new(report));
}

/// Safari allows a copy only during the click, so it is given the promise of the content.
pub(super) fn copy_blob(media_type: &str, blob: &Promise) {
    let item = ClipboardItem::new(&object(&[(media_type, blob)]));
    let report = |error: Option<JsValue>| {
        dispatch(match error {
            None => Event::Done("Copied".into()),
            Some(_) => Event::Refused("The browser refused the clipboard. Download it.".into()),
        });
    };
    when_settled(item.and_then(|item| write_items(&Array::of1(&item))), Box::new(report));
}

pub fn share(address: String) {
    let data = object(&[("title", &document().title().into()), ("url", &(&address).into())]);
    let fall_back = move |error: Option<JsValue>| {
        if error.is_some_and(|error| field(&error, "name") != "AbortError") {
            copy_link(address);
        }
    };
    when_settled(open_share_sheet(&data), Box::new(fall_back));
}

fn copy_by_selection(text: &str) -> Result<bool, JsValue> {
    let (document, focused) = (document(), document().active_element());
    let area: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    area.set_class_name("unseen");
    area.set_value(text);
    document.body().ok_or(JsValue::NULL)?.append_child(&area)?;
    area.select();
    let is_copied = run_command("copy");
    area.remove();
    focused.map_or(Ok(()), |element| element.unchecked_into::<HtmlElement>().focus())?;
    is_copied
}
