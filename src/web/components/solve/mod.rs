//! The Solve tab's panel: the style, and the sections that unfold.

mod check;
mod conditions;
mod facts;
mod gallery;
mod section;
mod styles;

use yew::prelude::*;

use super::hooks::use_page;
use crate::state::question::wording::conditions_in_brief;
use crate::state::view::Section;
use check::CheckBox;
use conditions::Conditions;
use facts::{Counting, Facts};
use gallery::{Gallery, GalleryStrip};
use section::Fold;
use styles::Styles;

#[component]
pub fn SolvePanel() -> Html {
    let page = use_page();
    let state = page.state();
    html! {
        <>
            <Styles />
            <Fold section={Section::Conditions} title="Conditions" brief={conditions_in_brief(state.question())}>
                <Conditions />
            </Fold>
            <Fold section={Section::Facts} title="Facts and counting"><Facts /><Counting /></Fold>
            <Fold section={Section::Check} title="Check your own tour"><CheckBox /></Fold>
            <Fold section={Section::Gallery} title="Gallery"><Gallery /></Fold>
            if !state.view.unfolded.contains(Section::Gallery) { <GalleryStrip /> }
        </>
    }
}
