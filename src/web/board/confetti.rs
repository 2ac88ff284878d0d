//! What falls over a won game.

use yew::prelude::*;

/// It fills the nearest positioned element, and falls once.
#[component]
pub(crate) fn Confetti() -> Html {
    html! { <div class="confetti">{(0..18).map(|_| html! { <i /> }).collect::<Html>()}</div> }
}
