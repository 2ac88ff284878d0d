//! A key to marks on the board.

use yew::prelude::*;

use super::hooks::use_page;
use crate::drawing::MarkKind;
use crate::model::{Message, message};
use crate::web::board::MarkSample;

/// A mark, the number to draw in it, and what it means.
pub type Meaning = (MarkKind, Option<u32>, fn() -> Message);

pub const TOUR_MARKS: &[Meaning] = &[
    (MarkKind::Start, None, || message!("page-mark-start")),
    (MarkKind::End, None, || message!("page-mark-end")),
    (MarkKind::Pin, Some(12), || message!("page-mark-pin")),
    (MarkKind::Fault, None, || message!("page-mark-fault")),
    (MarkKind::Move, None, || message!("page-mark-move")),
    (MarkKind::Hint, None, || message!("page-mark-hint")),
];

pub const SEARCH_MARKS: &[Meaning] = &[
    (MarkKind::Move, Some(3), || message!("page-mark-onward")),
    (MarkKind::Next, Some(2), || message!("page-mark-next")),
    (MarkKind::Tried, Some(3), || message!("page-mark-tried")),
    (MarkKind::Retreat, None, || message!("page-mark-retreat")),
];

#[derive(PartialEq, Properties)]
pub struct MarkKeyProps {
    pub meanings: &'static [Meaning],
}

#[component]
pub fn MarkKey(MarkKeyProps { meanings }: &MarkKeyProps) -> Html {
    let page = use_page();
    html! {
        <ul class="key">
            for &(kind, number, meaning) in *meanings {
                <li><MarkSample {kind} {number} />{page.say(meaning())}</li>
            }
        </ul>
    }
}
