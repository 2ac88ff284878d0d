//! The Solve tab's own controls: the style, and the sections that unfold.

mod conditions;
mod facts;
mod gallery;
mod rearrange;
mod styles;

use yew::prelude::*;

use super::controls::Fold;
use super::hooks::use_page;
use crate::model::message;
use crate::state::question::wording::conditions_in_brief;
use crate::state::view::Section;
use conditions::Conditions;
use facts::{Counting, Facts};
use gallery::Gallery;
use rearrange::Rearrange;
pub use styles::{Actions, Styles, UndoButton};

#[component]
pub fn SolvePanel() -> Html {
    let page = use_page();
    let brief =
        conditions_in_brief(page.state().question()).map(|it| page.say(it)).unwrap_or_default();
    html! {
        <div class="folds">
            <Fold section={Section::Conditions} title={page.say(message!("page-conditions"))} {brief}><Conditions /></Fold>
            <RearrangeFold />
            <FactsFold />
            <Fold section={Section::Gallery} title={page.say(message!("page-gallery"))}><Gallery /></Fold>
        </div>
    }
}

#[component]
pub fn RearrangeFold() -> Html {
    let title = use_page().say(message!("rearrange-title"));
    html! { <Fold section={Section::Rearrange} {title}><Rearrange /></Fold> }
}

#[component]
pub fn FactsFold() -> Html {
    let title = use_page().say(message!("page-facts"));
    html! { <Fold section={Section::Facts} {title}><Facts /><Counting /></Fold> }
}
