//! The Check tab: a place to bring a tour. Its board and its verdict are the Solve tab's.

mod class;
mod text_box;

use yew::prelude::*;

use super::solve::{FactsFold, RearrangeFold};
pub use text_box::TextBox;

/// What stands under the verdict.
#[component]
pub fn CheckPanel() -> Html {
    html! { <div class="folds"><RearrangeFold /><FactsFold /></div> }
}
