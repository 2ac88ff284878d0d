//! Text that the user brings: pasted anywhere, opened or dropped.

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use super::dom::{Dispatcher, document, on, target_within};
use crate::format::decode_text;
use crate::jobs::Text;
use crate::model::words::excerpt;
use crate::state::{Action, CheckAction, Checker, Event, MOST_BYTES_IN_BOX};

pub(super) fn listen(dispatcher: &Dispatcher) {
    let (dropped, pasted) = (dispatcher.clone(), dispatcher.clone());
    on(&document(), "dragover", |event: &DragEvent| event.prevent_default()).forget();
    on(&document(), "drop", move |it: &DragEvent| take(it, it.data_transfer(), &dropped)).forget();
    on(&document(), "paste", move |it: &ClipboardEvent| take(it, it.clipboard_data(), &pasted))
        .forget();
}

pub fn check_file(file: File, dispatcher: Dispatcher) {
    let (name, bytes) = (excerpt(&file.name()), file.size() as usize);
    if Checker::is_too_large(bytes) {
        return dispatcher.act(Action::Check(CheckAction::TooLarge(name, bytes)));
    }
    spawn_local(async move {
        let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
            return dispatcher
                .send(Event::Refused(format!("The file {name} cannot be read.").into()));
        };
        let text = Text::new(&name, &decode_text(&Uint8Array::new(&buffer).to_vec()));
        dispatcher.act(Action::Check(CheckAction::Bring(text)));
    });
}

fn take(event: &web_sys::Event, transfer: Option<DataTransfer>, dispatcher: &Dispatcher) {
    let Some(transfer) = transfer else { return };
    let text = transfer.get_data("text/plain").unwrap_or_default();
    let file = transfer.files().and_then(|files| files.get(0));
    // A spreadsheet puts a picture on the clipboard beside its text.
    if let Some(file) = file.filter(|_| event.type_() == "drop" || text.is_empty()) {
        event.prevent_default();
        return check_file(file, dispatcher.clone());
    }
    let is_for_field = target_within(event, "input[type=text], dialog").is_some()
        || text.len() <= MOST_BYTES_IN_BOX && target_within(event, "textarea").is_some();
    if !text.is_empty() && !is_for_field {
        event.prevent_default();
        dispatcher.act(Action::Check(CheckAction::Bring(Text::new("the pasted text", &text))));
    }
}
