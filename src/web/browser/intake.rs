//! A text or a picture that the user brings: pasted anywhere, opened or dropped.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File, FileList};

use super::dom::{Dispatcher, document, on, target_within};
use super::file_system::{self, Found};
use super::pictures::trace_picture;
use crate::jobs::{Submission, Text};
use crate::model::{Message, excerpt, message};
use crate::state::checker::{Class, ClassAction};
use crate::state::{Action, CheckAction, Checker, MOST_BYTES_IN_BOX};

thread_local! {
    /// How many classes have been brought. Only the last is delivered, whichever is read first.
    static CLASSES: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn listen(dispatcher: &Dispatcher) {
    let (dropped, pasted) = (dispatcher.clone(), dispatcher.clone());
    on(&document(), "dragover", |event: &DragEvent| event.prevent_default()).forget();
    on(&document(), "drop", move |it: &DragEvent| take(it, it.data_transfer(), &dropped)).forget();
    on(&document(), "paste", move |it: &ClipboardEvent| take(it, it.clipboard_data(), &pasted))
        .forget();
}

/// Checks one file. Several, or those of a folder, are marked as a class.
pub fn take_files(files: &FileList, dispatcher: Dispatcher) {
    let found = file_system::listed(files);
    match &found[..] {
        [] if files.length() == 0 => {}
        [(path, Some(file))] if !path.contains('/') => check_file(file.clone(), dispatcher),
        _ => mark_class(Box::pin(async { found }), dispatcher),
    }
}

fn check_file(file: File, dispatcher: Dispatcher) {
    spawn_local(async move {
        let name = file.name();
        dispatcher.act(Action::Check(match fetch(&name, Some(&file)).await {
            Ok(body) => CheckAction::Bring(Text::new(&name, body)),
            Err(cause) => CheckAction::Unread(title(&name), cause),
        }));
    });
}

fn mark_class(found: std::pin::Pin<Box<dyn Future<Output = Vec<Found>>>>, dispatcher: Dispatcher) {
    let act = move |action| dispatcher.act(Action::Check(CheckAction::Class(action)));
    let number = CLASSES.get() + 1;
    CLASSES.set(number);
    act(ClassAction::Expect);
    spawn_local(async move {
        let files = fetch_all(found.await).await;
        if CLASSES.get() == number {
            act(ClassAction::Bring(files));
        }
    });
}

async fn fetch_all(found: Vec<Found>) -> Result<Vec<Submission>, Message> {
    // A file that is too large by itself spoils only its row.
    let sizes = found.iter().filter_map(|(_, file)| Some(file.as_ref()?.size() as usize));
    let bytes = sizes
        .filter(|&bytes| Checker::admit(&Message::nothing(), bytes).is_ok())
        .map(|it| it as u64)
        .sum();
    Class::admit(found.len(), bytes)?;
    let mut by_name = BTreeMap::new();
    for (place, (name, file)) in found.into_iter().enumerate() {
        let body = fetch(&name, file.as_ref());
        by_name.insert((name, place), body);
    }
    let mut files = Vec::new();
    for ((name, _), body) in by_name {
        files.push(Submission { name, body: body.await });
    }
    Ok(files)
}

fn fetch(
    name: &str,
    file: Option<&File>,
) -> impl Future<Output = Result<Rc<str>, Message>> + use<> {
    let name = title(name);
    let unreadable = message!("text-file-unreadable", name = &name);
    let admitted = file
        .ok_or(unreadable.clone())
        .and_then(|file| Checker::admit(&name, file.size() as usize).map(|()| file));
    let text = admitted.map(file_system::text_of);
    async move { text?.await.map(Rc::from).ok_or(unreadable) }
}

fn title(name: &str) -> Message {
    message!("verbatim", text = excerpt(name.rsplit('/').next().unwrap_or(name)))
}

fn take(event: &web_sys::Event, transfer: Option<DataTransfer>, dispatcher: &Dispatcher) {
    let Some(transfer) = transfer else { return };
    if let Some(entries) = file_system::with_folder(&transfer) {
        event.prevent_default();
        return mark_class(
            Box::pin(file_system::walk(entries, Class::MOST_FILES)),
            dispatcher.clone(),
        );
    }
    let text = transfer.get_data("text/plain").unwrap_or_default();
    let files = transfer.files().filter(|files| files.length() > 0);
    // A spreadsheet puts a picture on the clipboard beside its text.
    if let Some(files) = files.filter(|_| event.type_() == "drop" || text.is_empty()) {
        event.prevent_default();
        let picture =
            files.get(0).filter(|it| files.length() == 1 && it.type_().starts_with("image/"));
        return match picture {
            Some(picture) => trace_picture(picture, dispatcher.clone()),
            None => take_files(&files, dispatcher.clone()),
        };
    }
    let is_for_field = target_within(event, "input[type=text], dialog").is_some()
        || text.len() <= MOST_BYTES_IN_BOX && target_within(event, "textarea").is_some();
    if !text.is_empty() && !is_for_field {
        event.prevent_default();
        dispatcher.act(Action::Check(CheckAction::Bring(Text::pasted(&text))));
    }
}
