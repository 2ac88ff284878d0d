//! Holds the state, feeds it events and frames, and has the browser carry out its effects.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::browser::{self, Browser, Dispatcher, KeyModes, on, window};
use crate::state::view::{Languages, Switch};
use crate::state::{Event, State};

#[derive(Clone)]
pub struct Store(Rc<Shared>);

struct Shared {
    state: RefCell<State>,
    browser: Browser,
    on_change: RefCell<Callback<()>>,
    next_frame: RefCell<Option<AnimationFrame>>,
    /// When the last frame was drawn, if the next follows straight on.
    last_frame: Cell<Option<f64>>,
}

/// Two handles are equal if they are to the same store.
impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    /// Makes the state, tells it how things stand, and opens the address.
    pub fn start(languages: Languages) -> Self {
        let mut state = State::new(browser::site());
        state.view.languages = languages;
        let store = Self(Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let dispatcher = Dispatcher::new(move |event| {
                if let Some(shared) = shared.upgrade() {
                    Self(shared).dispatch(event);
                }
            });
            Shared {
                state: RefCell::new(state),
                browser: Browser::new(dispatcher),
                on_change: RefCell::default(),
                next_frame: RefCell::default(),
                last_frame: Cell::default(),
            }
        }));
        let reader = store.clone();
        store.0.browser.listen(move || {
            let view = &reader.state().view;
            KeyModes {
                single_keys: view.settings.is_on(Switch::SingleKeys),
                is_presenting: view.is_presenting,
            }
        });
        let reader = store.clone();
        let prepare = move |_: &JsValue| {
            let state = reader.state();
            reader.0.browser.printer.prepare(|| state.sheets(), state.wording());
        };
        on(&window(), "beforeprint", prepare).forget();
        let reader = store.clone();
        on(&window(), "afterprint", move |_: &JsValue| reader.0.browser.printer.finish()).forget();
        store
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    pub fn dispatcher(&self) -> &Dispatcher {
        self.0.browser.dispatcher()
    }

    pub fn subscribe(&self, on_change: Callback<()>) {
        self.0.on_change.replace(on_change);
    }

    fn dispatch(&self, event: Event) {
        if matches!(event, Event::User(_)) {
            self.0.browser.printer.release();
        }
        let effects = self.0.state.borrow_mut().reduce(event, browser::clock());
        let wording = self.state().wording();
        effects.into_iter().for_each(|effect| self.0.browser.perform(effect, wording));
        let on_change = self.0.on_change.borrow().clone();
        on_change.emit(());
        self.request_frame();
    }

    fn request_frame(&self) {
        if !self.state().is_animating() {
            self.0.last_frame.take();
        } else if self.0.next_frame.borrow().is_none() {
            let store = self.clone();
            let frame = request_animation_frame(move |now| store.on_frame(now));
            self.0.next_frame.replace(Some(frame));
        }
    }

    fn on_frame(&self, now: f64) {
        // Kept until the end, since its closure is the one that is running.
        let _frame = self.0.next_frame.take();
        let last = self.0.last_frame.replace(Some(now));
        self.dispatch(Event::Tick(now - last.unwrap_or(now)));
    }
}
