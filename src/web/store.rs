//! Holds the state, feeds it events and frames, and carries out its effects.

use std::cell::{Cell, OnceCell, RefCell};

use wasm_bindgen::prelude::{Closure, JsCast};
use yew::UseForceUpdateHandle;

use super::browser::{self, address, clipboard, files, focus, storage, workers};
use crate::state::{Action, Effect, Event, State};

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    static REDRAW: OnceCell<UseForceUpdateHandle> = const { OnceCell::new() };
    static CLOCK: Cell<Clock> = const { Cell::new(Clock::Stopped) };
    static ON_FRAME: Closure<dyn Fn(f64)> = Closure::new(on_frame);
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Stopped,
    /// A frame is requested. The last was at this time, if there was one.
    Running(Option<f64>),
}

pub fn with_state<T>(read: impl FnOnce(&State) -> T) -> T {
    STATE.with_borrow(read)
}

pub fn redraw_with(handle: UseForceUpdateHandle) {
    REDRAW.with(|redraw| drop(redraw.set(handle)));
}

pub fn act(action: Action) {
    focus::note();
    dispatch(Event::User(action));
}

pub fn dispatch(event: Event) {
    for effect in STATE.with_borrow_mut(|state| state.reduce(event)) {
        perform(effect);
    }
    REDRAW.with(|redraw| redraw.get().map(UseForceUpdateHandle::force_update));
    if CLOCK.get() == Clock::Stopped {
        request_frame(None);
    }
}

fn request_frame(last: Option<f64>) {
    let request = |on_frame: &Closure<_>| {
        browser::window().request_animation_frame(on_frame.as_ref().unchecked_ref())
    };
    let is_requested = with_state(State::is_animating) && ON_FRAME.with(request).is_ok();
    CLOCK.set(if is_requested { Clock::Running(last) } else { Clock::Stopped });
}

fn on_frame(now: f64) {
    if let Clock::Running(Some(last)) = CLOCK.get() {
        dispatch(Event::Tick(now - last));
    }
    request_frame(Some(now));
}

fn perform(effect: Effect) {
    match effect {
        Effect::Start(lane, request) => workers::start(lane, request),
        Effect::Stop(lane) => workers::stop(lane),
        Effect::Address(link, history) => address::write(&link, history),
        Effect::Store(text) => storage::save(&text),
        Effect::CopyLink(link) => clipboard::copy_link(address::absolute(&link)),
        Effect::Share(link) => clipboard::share(address::absolute(&link)),
        Effect::Deliver(export, name) => files::deliver(export, name),
        Effect::RevealBoard => browser::window().scroll_to_with_x_and_y(0.0, 0.0),
    }
}
