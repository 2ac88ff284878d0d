//! A key to marks on the board.

use yew::prelude::*;

use super::hooks::use_page;
use crate::drawing::MarkKind;
use crate::web::board::MarkSample;

/// A mark, the number to draw in it, and what it means.
pub type Meaning = (MarkKind, Option<u32>, &'static str);

pub const TOUR_MARKS: &[Meaning] = &[
    (MarkKind::Start, None, "The start"),
    (MarkKind::End, None, "The end"),
    (MarkKind::Pin, Some(12), "A step that is pinned, or a clue"),
    (MarkKind::Fault, None, "Where the trouble lies"),
    (MarkKind::Move, None, "A legal move"),
    (MarkKind::Hint, None, "A hint"),
];

pub const SEARCH_MARKS: &[Meaning] = &[
    (MarkKind::Move, Some(3), "Has 3 onward moves"),
    (MarkKind::Next, Some(2), "The next move"),
    (MarkKind::Tried, Some(3), "Already tried"),
    (MarkKind::Retreat, None, "Just taken back"),
];

#[derive(PartialEq, Properties)]
pub struct MarkKeyProps {
    pub meanings: &'static [Meaning],
}

#[component]
pub fn MarkKey(MarkKeyProps { meanings }: &MarkKeyProps) -> Html {
    let dark = use_page().state().view.device.is_dark;
    html! {
        <ul class="key">
            for &(kind, number, meaning) in *meanings {
                <li><MarkSample {kind} {number} {dark} />{meaning}</li>
            }
        </ul>
    }
}
