//! The dialog that explains the tabs, the marks and the keys.

use yew::prelude::*;

use super::controls::{Checkbox, Modal};
use super::hooks::use_page;
use super::marks::{MarkKey, SEARCH_MARKS, TOUR_MARKS};
use crate::state::Action;
use crate::state::view::{Dialog, Switch, ViewAction};

const TABS: [(&str, &str); 3] = [
    (
        "Solve",
        "Finds a tour from the square you choose, or proves that there is none. It also checks a tour of your own.",
    ),
    (
        "Watch",
        "Runs backtracking or Warnsdorff's rule a step at a time, and says why each move is made.",
    ),
    (
        "Play",
        "Puzzles to reason out, a new one every day, and free play with a coach. In a puzzle, choose a number and then a dot to write the next. Choose it again to count the other way.",
    ),
];

const KEYS: [(&str, &str); 13] = [
    ("Arrows", "On the board, move between squares"),
    ("Enter", "On the board, choose the square"),
    ("Delete", "In a puzzle, erase the square"),
    ("← →", "Off the board, step through the tour"),
    ("Home, End", "Off the board, the first or last step"),
    ("Shift + arrows", "Pan"),
    ("Ctrl + Z", "Undo"),
    ("Ctrl + V", "Check a pasted tour"),
    ("Space", "Play or pause"),
    ("+ −", "Zoom"),
    ("0", "Fit the board"),
    ("F", "Follow the knight"),
    ("?", "This help"),
];

#[component]
pub fn Help() -> Html {
    let page = use_page();
    let view = &page.state().view;
    html! {
        <Modal
            title="Help"
            class="help"
            open={view.dialog == Some(Dialog::Help)}
            onclose={page.send(Action::View(ViewAction::Dialog(None)))}
        >
            <p>
                {"A knight moves two squares one way and one across. A tour lands on every square exactly once. \
                  It is closed if it ends a move from its start, and so makes a loop."}
            </p>
            <Terms terms={&TABS[..]} />
            <h3>{"Marks"}</h3>
            <p>{"The path runs from blue at the first step to orange at the last."}</p>
            <MarkKey meanings={TOUR_MARKS} />
            <MarkKey meanings={SEARCH_MARKS} />
            <h3>{"Keys"}</h3>
            <Terms terms={&KEYS[..]} />
            <Checkbox
                label="Single-key shortcuts (the last five)"
                checked={view.settings.is_on(Switch::SingleKeys)}
                onchange={page.callback(|is_on| Action::View(ViewAction::Set(Switch::SingleKeys, is_on)))}
            />
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct TermsProps {
    terms: &'static [(&'static str, &'static str)],
}

#[component]
fn Terms(TermsProps { terms }: &TermsProps) -> Html {
    html! { <dl>for &(term, meaning) in *terms { <dt>{term}</dt><dd>{meaning}</dd> }</dl> }
}
