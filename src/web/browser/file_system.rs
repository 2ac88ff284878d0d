//! The files that the user chooses or drops, with those inside folders, and their text.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

use super::dom::field;

#[wasm_bindgen]
extern "C" {
    type Item;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(this: &Item) -> Option<Entry>;

    /// A file or a folder.
    pub type Entry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_folder(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, resolve: &Function, reject: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn listing(this: &Entry) -> Listing;

    type Listing;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn more(this: &Listing, resolve: &Function, reject: &Function);

    type FileReader;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReader;
    #[wasm_bindgen(method, setter)]
    fn set_onloadend(this: &FileReader, handler: &Function);
    #[wasm_bindgen(method, js_name = readAsText)]
    fn read(this: &FileReader, file: &File);
}

/// A path, and its file unless the browser withholds it.
pub type Found = (String, Option<File>);

/// The file's text, decoded as its byte-order mark says. The reading starts at once.
pub fn text_of(file: &File) -> impl Future<Output = Option<String>> + use<> {
    let reader = FileReader::new();
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(&resolve));
    reader.read(file);
    async move { JsFuture::from(ended).await.ok().and_then(|_| field(&reader, "result").as_string()) }
}

/// The files of a list, but for those hidden in a chosen folder.
pub fn listed(files: &FileList) -> Vec<Found> {
    let found = (0..files.length()).filter_map(|place| files.get(place)).map(|file| {
        let path = field(&file, "webkitRelativePath").as_string().filter(|path| !path.is_empty());
        (path.unwrap_or_else(|| file.name()), Some(file))
    });
    found.filter(|(path, _)| !is_hidden(path)).collect()
}

/// All that was dropped, if there is a folder among it. Only the event's handler may ask.
pub fn with_folder(transfer: &DataTransfer) -> Option<Vec<Entry>> {
    let items = Array::from(&field(transfer, "items"));
    let entries: Vec<Entry> =
        items.iter().filter_map(|item| item.unchecked_into::<Item>().entry()).collect();
    entries.iter().any(Entry::is_folder).then_some(entries)
}

/// The files among the entries and under them. It stops once it has more than `most`.
pub async fn walk(mut waiting: Vec<Entry>, most: usize) -> Vec<Found> {
    let mut found = Vec::new();
    while let Some(entry) = waiting.pop().filter(|_| found.len() <= most) {
        let path = entry.path().trim_start_matches('/').to_owned();
        if is_hidden(&path) {
            continue;
        }
        if !entry.is_folder() {
            let file = promised(&mut |resolve, reject| entry.file(&resolve, &reject)).await;
            found.push((path, file.map(JsCast::unchecked_into)));
            continue;
        }
        // A folder gives its entries some at a time, and then none.
        let listing = entry.listing();
        loop {
            match promised(&mut |resolve, reject| listing.more(&resolve, &reject))
                .await
                .map(Array::unchecked_from_js)
            {
                Some(some) if some.length() > 0 => {
                    waiting.extend(some.iter().map(Entry::unchecked_from_js))
                }
                Some(_) => break,
                None => break found.push((path, None)),
            }
        }
    }
    found
}

async fn promised(begin: &mut dyn FnMut(Function, Function)) -> Option<JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| begin(resolve, reject))).await.ok()
}

fn is_hidden(path: &str) -> bool {
    path.contains("/.")
}
