//! How components reach the state.

use std::cell::Ref;

use yew::prelude::*;

use crate::model::Worded;
use crate::state::{Action, State};
use crate::web::browser::Dispatcher;
use crate::web::store::Store;

/// The store, at one revision of its state.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub(super) store: Store,
    pub(super) revision: u32,
}

/// The same, for the parts that also follow the camera and the animation.
#[derive(Clone, PartialEq)]
pub(super) struct Frame {
    pub page: Page,
    pub number: u32,
}

/// The component is drawn again when more than the camera and the animation has changed.
#[hook]
pub fn use_page() -> Page {
    use_context().expect("App provides the page")
}

/// The component is drawn again after every event, frames and gestures included.
#[hook]
pub fn use_frame() -> Page {
    use_context::<Frame>().expect("App provides the frame").page
}

impl Page {
    pub fn state(&self) -> Ref<'_, State> {
        self.store.state()
    }

    pub fn say(&self, what: impl Worded) -> String {
        self.state().wording().say(what)
    }

    pub fn dispatcher(&self) -> Dispatcher {
        self.store.dispatcher().clone()
    }

    /// A callback that does this action.
    pub fn send<T>(&self, action: Action) -> Callback<T> {
        self.callback(move |_| action.clone())
    }

    /// A callback that makes an action of its argument.
    pub fn callback<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let dispatcher = self.dispatcher();
        Callback::from(move |input| dispatcher.act(action(input)))
    }
}
