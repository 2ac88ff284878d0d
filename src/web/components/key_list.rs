//! The dialog that `?` opens.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::{button, group, text};
use crate::state::{Action, Setting, State};
use crate::web::browser::find;
use crate::web::store::{act, with_state};

const KEYS: [(&str, &str); 12] = [
    ("Arrows", "On the board, move between squares"),
    ("Enter", "On the board, choose the square"),
    ("← →", "Off the board, step through the tour"),
    ("Home, End", "Off the board, the first or last step"),
    ("Space", "Play or pause"),
    ("+ −", "Zoom"),
    ("Shift + arrows", "Pan"),
    ("0", "Fit the board"),
    ("F", "Follow the knight"),
    ("Ctrl + Z", "Undo"),
    ("Ctrl + V", "Check a pasted tour"),
    ("?", "This list"),
];

fn is_wanted() -> bool {
    with_state(|state| state.settings.is_on(Setting::KeyList))
}

pub fn key_list(_: &State, _: usize) -> Html {
    let entries = KEYS.iter().flat_map(|(key, what)| [text("dt", "", key), text("dd", "", what)]);
    // Escape closes the dialog by itself.
    let onclose = |_| {
        if is_wanted() {
            act(Action::Toggle(Setting::KeyList));
        }
    };
    html! {
        <dialog aria-label="Keys" {onclose}>
            {text("h2", "", "Keys")}
            {group("dl", "", entries.collect())}
            {button("Close", Action::Toggle(Setting::KeyList)).draw()}
        </dialog>
    }
}

/// A dialog is modal only when opened by a call.
pub fn show_or_hide() {
    match find::<HtmlDialogElement>("dialog") {
        Some(dialog) if is_wanted() && !dialog.open() => drop(dialog.show_modal()),
        Some(dialog) if !is_wanted() => dialog.close(),
        _ => {}
    }
}
