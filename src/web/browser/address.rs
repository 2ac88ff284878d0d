//! The address bar and the history.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::JsValue;

use super::dom::{Dispatcher, on, window};
use crate::model::message;
use crate::state::{Action, Entry, Event, History};

/// Safari refuses more than 100 writes in 30 seconds. After a burst of 30, this pace stays under.
const MILLISECONDS_A_WRITE: u32 = 500;
const BURST: f64 = 30.0;

#[derive(Clone)]
pub(super) struct AddressBar {
    dispatcher: Dispatcher,
    writing: Rc<RefCell<Writing>>,
}

#[derive(Default)]
struct Writing {
    /// What the browser holds.
    written: Entry,
    /// The last text that it would not hold, so that it is offered and reported once.
    refused: Option<Rc<str>>,
    /// What it should hold, once it may be written.
    waiting: Option<(Entry, History)>,
    /// When the writes made so far would be over, at the steady pace.
    paid_until: f64,
    timer: Option<Timeout>,
}

/// This page's address, without a query or a fragment.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

fn current() -> Entry {
    let location = window().location();
    let memo = window().history().and_then(|history| history.state()).unwrap_or_default();
    Entry {
        link: location.search().unwrap_or_default() + &location.hash().unwrap_or_default(),
        memo: serde_wasm_bindgen::from_value(memo).unwrap_or_default(),
    }
}

impl AddressBar {
    pub fn new(dispatcher: Dispatcher) -> Self {
        Self { dispatcher, writing: Rc::default() }
    }

    pub fn listen(&self) {
        // One navigation fires both events, and must open once.
        for name in ["popstate", "hashchange"] {
            let bar = self.clone();
            let on_navigation = move |_: &JsValue| {
                if bar.writing.borrow().written != current() {
                    bar.open();
                }
            };
            on(&window(), name, on_navigation).forget();
        }
        self.open();
    }

    pub fn write(&self, entry: Entry, history: History) {
        if history == History::Push {
            // The entry that is being left must be up to date first.
            self.flush();
        }
        let mut writing = self.writing.borrow_mut();
        let history = writing.waiting.as_ref().map_or(history, |waiting| waiting.1.max(history));
        writing.waiting = Some((entry, history));
        let is_free = writing.paid_until < Date::now() + BURST * f64::from(MILLISECONDS_A_WRITE);
        drop(writing);
        if is_free || history == History::Push { self.flush() } else { self.flush_later() }
    }

    fn open(&self) {
        let entry = current();
        let mut writing = self.writing.borrow_mut();
        (writing.written, writing.waiting) = (entry.clone(), None);
        drop(writing);
        self.dispatcher.act(Action::Open(entry));
    }

    fn flush(&self) {
        let mut writing = self.writing.borrow_mut();
        let Some((entry, history)) = writing.waiting.take().filter(|it| it.0 != writing.written)
        else {
            return;
        };
        writing.paid_until = writing.paid_until.max(Date::now()) + f64::from(MILLISECONDS_A_WRITE);
        let text = entry.memo.text.as_ref().map(|(text, _)| text.body.clone());
        let is_hopeless = text.is_some() && text == writing.refused;
        if !is_hopeless && put(&entry, history).is_ok() {
            writing.written = entry;
            return;
        }
        // The link still holds the text's legal moves.
        let mut lighter = entry.clone();
        lighter.memo.text = None;
        if text.is_none() || put(&lighter, history).is_err() {
            writing.waiting = Some((entry, history));
            drop(writing);
            return self.flush_later();
        }
        (writing.written, writing.refused) = (lighter, text);
        drop(writing);
        if !is_hopeless {
            self.dispatcher.send(Event::Refused(message!("address-text-not-kept").into()));
        }
    }

    fn flush_later(&self) {
        let bar = self.clone();
        let flush = move || {
            let _timer = bar.writing.borrow_mut().timer.take();
            bar.flush();
        };
        self.writing
            .borrow_mut()
            .timer
            .get_or_insert_with(|| Timeout::new(MILLISECONDS_A_WRITE, flush));
    }
}

fn put(entry: &Entry, history: History) -> Result<(), JsValue> {
    let (entries, address) = (window().history()?, site() + &entry.link);
    let memo = serde_wasm_bindgen::to_value(&entry.memo)?;
    match history {
        History::Push => entries.push_state_with_url(&memo, "", Some(&address)),
        History::Replace => entries.replace_state_with_url(&memo, "", Some(&address)),
    }
}
