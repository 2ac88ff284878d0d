//! The printed pages. They are put in the document directly, because a browser prints it as it
//! stands, and a component would be drawn a moment too late.

use std::cell::Cell;

use wasm_bindgen::prelude::{JsCast, JsValue};
use web_sys::Element;

use super::dom::{document, find, window};
use crate::picture::{Printed, grade_svg};
use crate::state::share::Sheet;
use crate::web::board::paint;
use crate::words::Wording;

#[derive(Default)]
pub struct Printer {
    /// Whether a button chose the sheets. They stay until the user's next action, since on phones
    /// printing goes on after `print()` has returned and `afterprint` has come.
    is_held: Cell<bool>,
}

impl Printer {
    pub fn print(&self, sheets: &[Sheet], wording: Wording) {
        self.is_held.set(true);
        let _ = lay(sheets, wording).and_then(|()| window().print());
    }

    /// The browser's own menu is about to print.
    pub fn prepare(&self, sheets: impl FnOnce() -> Vec<Sheet>, wording: Wording) {
        if !self.is_held.get() {
            // Without sheets, the page prints as it is on the screen.
            let _ = lay(&sheets(), wording);
        }
    }

    pub fn finish(&self) {
        if !self.is_held.get() {
            clear();
        }
    }

    pub fn release(&self) {
        if self.is_held.take() {
            clear();
        }
    }
}

fn clear() {
    find::<Element>(".sheets").as_ref().map(Element::remove);
}

fn lay(sheets: &[Sheet], wording: Wording) -> Result<(), JsValue> {
    clear();
    let pages = add(&document().body().ok_or(JsValue::NULL)?.into(), "div", "")?;
    pages.set_class_name("sheets");
    for Sheet { heading, paragraphs, boards, key_title, key } in sheets {
        let page = add(&pages, "section", "")?;
        add(&page, "h2", &wording.say(heading))?;
        for paragraph in paragraphs {
            add(&page, "p", &wording.say(paragraph))?;
        }
        let grid = add(&page, "div", "")?;
        for (caption, board) in boards {
            let figure = add(&grid, "figure", "")?;
            match board {
                Printed::Svg(markup) => figure.set_inner_html(markup),
                Printed::Pixels(image) => {
                    paint(add(&figure, "canvas", "")?.unchecked_ref(), image)?
                }
            }
            add(&figure, "figcaption", &wording.say(caption))?;
        }
        add(&page, "p", &wording.say(key_title))?;
        let list = add(&page, "ul", "")?;
        for (grade, meaning) in key {
            let item = add(&list, "li", "")?;
            item.set_inner_html(&grade_svg(*grade));
            add(&item, "span", &wording.say(meaning))?;
        }
    }
    Ok(())
}

fn add(parent: &Element, tag: &str, text: &str) -> Result<Element, JsValue> {
    let child = document().create_element(tag)?;
    child.set_text_content(Some(text));
    parent.append_child(&child)?;
    Ok(child)
}
