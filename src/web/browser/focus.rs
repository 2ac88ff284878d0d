//! Keeping the keyboard's place when the button that was pressed goes away.

use std::cell::RefCell;

use web_sys::{Element, HtmlElement};

use super::find;

thread_local! {
    static FOCUSED: RefCell<Option<Element>> = RefCell::default();
}

/// To be called before an action. A pointer's focus is left alone, so that the page does not scroll.
pub fn note() {
    FOCUSED.set(find("button:focus-visible"));
}

/// To be called after drawing.
pub fn rescue() {
    if FOCUSED.with_borrow_mut(|focused| focused.take_if(|it| !it.is_connected()).is_some())
        && find::<Element>(":focus").is_none()
    {
        find::<HtmlElement>("[role=grid]").map(|board| board.focus());
    }
}
