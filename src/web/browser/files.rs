//! Handing files to the user, each once its worker has written it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use super::clipboard;
use super::dom::{Dispatcher, document};
use crate::model::{Message, message};
use crate::state::{Delivery, Event, Order, Ticket};

#[derive(Clone)]
pub(super) struct Files {
    dispatcher: Dispatcher,
    awaited: Rc<RefCell<BTreeMap<Ticket, Awaited>>>,
    promised_copy: Rc<RefCell<Option<PromisedCopy>>>,
}

struct PromisedCopy {
    fulfil: Function,
    copied: Pin<Box<dyn Future<Output = bool>>>,
}

/// The two ends of the promise of a file.
struct Awaited {
    media_type: &'static str,
    resolve: Function,
    reject: Function,
}

impl Files {
    pub fn new(dispatcher: Dispatcher) -> Self {
        Self { dispatcher, awaited: Rc::default(), promised_copy: Rc::default() }
    }

    /// Begins a copy whose text is still to come.
    pub fn promise_copy(&self) {
        let mut fulfil = None;
        let text = Promise::new(&mut |resolve, _| fulfil = Some(resolve));
        let copied = Box::pin(clipboard::copy_blob("text/plain", &text));
        self.promised_copy.replace(fulfil.map(|fulfil| PromisedCopy { fulfil, copied }));
    }

    pub fn copy_text(&self, text: String, confirmation: Message) {
        let dispatcher = self.dispatcher.clone();
        let promised = self.promised_copy.take();
        let Some((promised, blob)) =
            promised.and_then(|it| Some((it, typed(&(&text).into(), "text/plain").ok()?)))
        else {
            return clipboard::copy_text(text, confirmation, dispatcher);
        };
        let _ = promised.fulfil.call1(&JsValue::NULL, &blob);
        spawn_local(async move {
            if promised.copied.await {
                dispatcher.send(Event::Done(confirmation));
            } else {
                clipboard::copy_text(text, confirmation, dispatcher);
            }
        });
    }

    pub fn expect(&self, ticket: Ticket, Order { delivery, name, media_type }: Order) {
        let file = Promise::new(&mut |resolve, reject| {
            self.awaited.borrow_mut().insert(ticket, Awaited { media_type, resolve, reject });
        });
        let copied = (delivery == Delivery::Copy).then(|| clipboard::copy_blob(media_type, &file));
        let files = self.clone();
        spawn_local(async move {
            // A file that was abandoned has had its own message.
            let Ok(file) = JsFuture::from(file).await else { return };
            let Some(copied) = copied else { return files.download(file.unchecked_ref(), &name) };
            if copied.await {
                files.dispatcher.send(Event::Done(message!("clipboard-copied")));
            } else if media_type == "text/plain"
                && let Ok(text) = JsFuture::from(file.unchecked_ref::<Blob>().text()).await
            {
                let text = text.as_string().unwrap_or_default();
                clipboard::copy_text(text, message!("clipboard-copied"), files.dispatcher);
            } else {
                let refusal = message!("clipboard-refused-file");
                files.dispatcher.send(Event::Refused(refusal.into()));
            }
        });
    }

    pub fn accept(&self, ticket: Ticket, file: &Blob) {
        let Some(awaited) = self.awaited.borrow_mut().remove(&ticket) else { return };
        let _ = match typed(file, awaited.media_type) {
            Ok(file) => awaited.resolve.call1(&JsValue::NULL, &file),
            Err(error) => awaited.reject.call1(&JsValue::NULL, &error),
        };
    }

    pub fn abandon(&self, ticket: Ticket) {
        let awaited = self.awaited.borrow_mut().remove(&ticket);
        awaited.map(|awaited| awaited.reject.call0(&JsValue::NULL));
    }

    pub fn save_text(&self, name: &str, text: &str) {
        if let Ok(file) = typed(&text.into(), "text/plain") {
            self.download(&file, name);
        }
    }

    fn download(&self, file: &Blob, name: &str) {
        if click_link_to(file, name).is_err() {
            self.dispatcher.send(Event::Refused(message!("export-not-made").into()));
        }
    }
}

fn typed(content: &JsValue, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options)
}

fn click_link_to(file: &Blob, name: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    let address = Url::create_object_url_with_blob(file)?;
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // Long enough for any download to begin.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
