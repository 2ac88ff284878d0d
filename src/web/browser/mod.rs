//! The browser's side of events and effects.

mod address;
mod clipboard;
mod device;
mod dom;
mod file_system;
mod files;
pub mod focus;
pub mod height;
pub mod intake;
mod keyboard;
pub mod launch;
pub mod pictures;
pub mod pointer;
mod presence;
mod printer;
mod storage;

use web_sys::{Element, HtmlElement};
use yew::Callback;

use super::worker::{Pool, WorkerEvent};
use crate::state::{Effect, Event};
use crate::words::Wording;
use address::AddressBar;
pub use address::site;
pub use device::{clock, clock_at};
pub use dom::{Dispatcher, document, find, on, target_within, window};
use files::Files;
pub use keyboard::KeyModes;
use printer::Printer;
use storage::Storage;

pub struct Browser {
    dispatcher: Dispatcher,
    address_bar: AddressBar,
    storage: Storage,
    files: Files,
    workers: Pool,
    pub printer: Printer,
}

impl Browser {
    pub fn new(dispatcher: Dispatcher) -> Self {
        let files = Files::new(dispatcher.clone());
        let (state, written) = (dispatcher.clone(), files.clone());
        let report = Callback::from(move |event| match event {
            WorkerEvent::Replied(lane, response) => {
                state.send(Event::Replied(lane, response.into()))
            }
            WorkerEvent::Wrote(ticket, file) => written.accept(ticket, &file),
            WorkerEvent::Failed(lane, job, cause) => state.send(Event::Failed(lane, job, cause)),
        });
        Self {
            address_bar: AddressBar::new(dispatcher.clone()),
            storage: Storage::new(dispatcher.clone()),
            workers: Pool::new(report, launch::take_worker()),
            printer: Printer::default(),
            files,
            dispatcher,
        }
    }

    pub fn dispatcher(&self) -> &Dispatcher {
        &self.dispatcher
    }

    /// Tells the state how things stand, and then of every change for as long as the page lives.
    pub fn listen(&self, key_modes: impl Fn() -> KeyModes + 'static) {
        device::listen(&self.dispatcher);
        self.storage.listen();
        presence::listen(&self.dispatcher);
        self.address_bar.listen();
        keyboard::listen(self.dispatcher.clone(), key_modes);
        intake::listen(&self.dispatcher);
    }

    pub fn perform(&self, effect: Effect, wording: Wording) {
        match effect {
            Effect::Start(lane, request) => self.workers.start(lane, request, wording.language),
            Effect::Stop(lane) => self.workers.stop(lane),
            Effect::Address(entry, history) => self.address_bar.write(entry, history),
            Effect::Store(key, text) => self.storage.write(key, &text),
            Effect::Copy { text, confirmation } => self.files.copy_text(text, confirmation),
            Effect::PromiseCopy => self.files.promise_copy(),
            Effect::Learn(language) => launch::learn(language, self.dispatcher.clone()),
            Effect::Share(address) => clipboard::share(address, self.dispatcher.clone()),
            Effect::Save { name, text } => self.files.save_text(&name, &text),
            Effect::Await(ticket, order) => self.files.expect(ticket, order),
            Effect::Abandon(ticket) => self.files.abandon(ticket),
            Effect::Focus(field) => {
                find::<HtmlElement>(&format!("#{}", field.id())).map(|input| input.focus());
            }
            Effect::FullScreen(is_on) => device::set_full_screen(is_on),
            Effect::Print(sheets) => self.printer.print(&sheets, wording),
            Effect::RevealBoard => focus::reveal(".stage"),
        }
    }
}

/// Puts a message in place of an app that can no longer respond.
pub fn show_crash(words: &str, cause: &str) {
    if let Some(app) = find::<Element>("#app") {
        let _ = app.set_attribute("role", "alert");
        app.set_text_content(Some(&format!("{words} ({cause})")));
    }
}
