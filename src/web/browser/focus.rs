//! Keeping the keyboard's place when the button that was pressed goes away.

use web_sys::{Element, HtmlElement};

use super::dom::find;

#[derive(Default)]
pub struct FocusKeeper(Option<Element>);

impl FocusKeeper {
    /// To be called before drawing. A pointer's focus is left alone, so that nothing scrolls.
    pub fn note(&mut self) {
        self.0 = find("button:focus-visible").or(self.0.take().filter(|it| !it.is_connected()));
    }

    /// To be called after drawing.
    pub fn rescue(&mut self) {
        if self.0.take_if(|it| !it.is_connected()).is_some() && find::<Element>(":focus").is_none()
        {
            find::<HtmlElement>("[role=grid]").map(|board| board.focus());
        }
    }
}
