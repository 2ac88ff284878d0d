//! Text that the user brings: typed, pasted anywhere, opened or dropped.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Element, HtmlTextAreaElement};

use super::{document, field, find, on, target_within};
use crate::state::{Action, Event, SolveAction};
use crate::web::store::{act, dispatch};

const MEGABYTE: f64 = 1_000_000.0;
const MOST_MEGABYTES: f64 = 32.0;
/// A text box takes seconds to lay out much more than this.
const MOST_BYTES_IN_BOX: f64 = 100_000.0;

thread_local! {
    /// Kept so that another reading can be tried. It never enters the page's own memory.
    static TEXT: RefCell<JsValue> = RefCell::default();
}

pub fn text() -> JsValue {
    TEXT.with_borrow(JsValue::clone)
}

pub fn listen() {
    on(&document(), "dragover", |event: &DragEvent| event.prevent_default());
    on(&document(), "drop", |event: &DragEvent| take(event, event.data_transfer()));
    on(&document(), "paste", |event: &ClipboardEvent| take(event, event.clipboard_data()));
}

/// Checks what is in the text box.
pub fn check_box() {
    let text = find::<Element>("textarea").map(|area| field(&area, "value"));
    if let Some(text) = blob_of(&text.unwrap_or_default()) {
        check(text);
    }
}

pub fn check(text: Blob) {
    if text.size() > MOST_MEGABYTES * MEGABYTE {
        let size = (text.size() / MEGABYTE).ceil() as u32;
        let cause = format!("The text is {size} MB: the page reads at most 32 MB.");
        return dispatch(Event::Refused(cause.into()));
    }
    TEXT.set(text.into());
    act(Action::Solve(SolveAction::Check(Default::default())));
}

fn blob_of(text: &JsValue) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(text)).ok()
}

fn take(event: &web_sys::Event, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    let read_text = field(&transfer, "getData").unchecked_into::<js_sys::Function>();
    let text = read_text.call1(&transfer, &"text/plain".into()).unwrap_or_default();
    let file = transfer.files().and_then(|files| files.get(0));
    // A spreadsheet puts a picture on the clipboard beside its text.
    if let Some(file) = file.filter(|_| event.type_() == "drop" || text.is_falsy()) {
        event.prevent_default();
        return check(file.into());
    }
    let Some(blob) = blob_of(&text).filter(|blob| blob.size() > 0.0) else { return };
    let fits_box = blob.size() <= MOST_BYTES_IN_BOX;
    let is_for_field = target_within(event, "input[type=text]").is_some()
        || fits_box && target_within(event, "textarea").is_some();
    if is_for_field {
        return;
    }
    event.prevent_default();
    if let Some(area) = find::<HtmlTextAreaElement>("textarea").filter(|_| fits_box) {
        area.set_value(&text.as_string().unwrap_or_default());
    }
    check(blob);
}
