//! The caption of each search. It changes on every step, so it stays out of the status.

use yew::prelude::*;

use crate::model::words::counted;
use crate::textbook::Search;
use crate::web::components::hooks::use_frame;

#[component]
pub fn Commentary() -> Html {
    let page = use_frame();
    let state = page.state();
    let from_zero = state.wording().from_zero;
    html! {
        <div class="commentary">
            for search in &state.watch.searches {
                <div><strong>{effort(search)}</strong><p>{search.explain(from_zero)}</p></div>
            }
        </div>
    }
}

fn effort(search: &Search) -> String {
    let placements = counted(search.placements(), "placement");
    format!("{placements} · {}", counted(search.backtracks(), "backtrack"))
}
