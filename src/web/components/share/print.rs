//! The printed page: the board and its caption. It is made when printing begins.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::drawing::{Point, Viewport};
use crate::model::Path;
use crate::state::share::Sheet;
use crate::web::board::{Sight, use_pane};
use crate::web::browser::{on, window};
use crate::web::components::hooks::use_page;

/// The room for the board, which lessons.css leaves on A4 and on Letter.
const FRAME: Point = Point::new(600.0, 600.0);

#[component]
pub fn PrintSheets() -> Html {
    let (page, is_printing) = (use_page(), use_state_eq(|| false));
    use_effect_with(is_printing.setter(), |setter| {
        let listeners = [("beforeprint", true), ("afterprint", false)].map(|(name, is_on)| {
            let setter = setter.clone();
            on(&window(), name, move |_: &JsValue| setter.set(is_on))
        });
        || drop(listeners)
    });
    let sheets =
        use_memo(
            *is_printing,
            |&is_printing| {
                if is_printing { page.state().sheets() } else { Vec::new() }
            },
        );
    html! {
        <div class="sheets">
            for number in 0..sheets.len() { <Printed sheets={Sheets(sheets.clone())} {number} /> }
        </div>
    }
}

/// The sheets of one printing, which never change.
#[derive(Clone)]
struct Sheets(Rc<Vec<Sheet>>);

impl PartialEq for Sheets {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct PrintedProps {
    sheets: Sheets,
    number: usize,
}

#[component]
fn Printed(PrintedProps { sheets, number }: &PrintedProps) -> Html {
    let Sheet { heading, text, picture, path } = &sheets.0[*number];
    let viewport = Viewport::opening(picture.board.size(), FRAME, 0).fitted();
    let sight = Sight { viewport, is_moving: false, cursor: None, pointed: None, caption: None };
    let board = use_pane(&picture.scene(path.as_ref().map(Path::view).unwrap_or_default()), &sight);
    html! { <section><h2>{heading}</h2><p>{text}</p>{board}</section> }
}
