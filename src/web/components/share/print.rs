//! The printed page: the board and its caption. It is made when printing begins.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::image::PreviewView;
use crate::jobs::Preview;
use crate::picture::{PictureExport, PictureFormat};
use crate::state::share::Sheet;
use crate::web::browser::{on, window};
use crate::web::components::hooks::use_page;

/// A printer cannot show more lines than this, so a larger board is printed from pixels.
const MOST_SQUARES_AS_LINES: u32 = 100_000;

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
    let sheets = use_memo(*is_printing, |&is_printing| {
        let sheets = if is_printing { page.state().sheets() } else { Vec::new() };
        sheets.iter().map(sheet).collect::<Html>()
    });
    html! { <div class="sheets">{(*sheets).clone()}</div> }
}

fn sheet(Sheet { heading, text, picture, path }: &Sheet) -> Html {
    let is_lines = picture.board.size().area() <= MOST_SQUARES_AS_LINES;
    let export = if is_lines { PictureFormat::Svg.into() } else { PictureExport::preview(picture) };
    let mut bytes = Vec::new();
    let figure = match export.write(&mut bytes, picture, path, &mut |_, _| {}) {
        Err(error) => html! { <p>{error.to_string()}</p> },
        // The markup is the program's own, and holds no text of the user's.
        Ok(()) if is_lines => {
            Html::from_html_unchecked(String::from_utf8_lossy(&bytes).into_owned().into())
        }
        Ok(()) => {
            html! { <PreviewView preview={Rc::new(Preview::Image { format: export.format, bytes })} /> }
        }
    };
    html! { <section><h2>{heading}</h2><p>{text}</p>{figure}</section> }
}
