//! The Play tab.

use yew::prelude::*;

/// What stands under the board.
#[component]
pub fn PlayBar() -> Html {
    html! {}
}

#[component]
pub fn PlayPanel() -> Html {
    html! {}
}
