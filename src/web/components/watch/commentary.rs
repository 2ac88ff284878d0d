//! The caption of each search. It changes on every step, so it stays out of the status.

use yew::prelude::*;

use crate::web::components::hooks::use_frame;

#[component]
pub fn Commentary() -> Html {
    let page = use_frame();
    let state = page.state();
    html! {
        <div class="commentary">
            for entrant in &state.watch.contest.entrants {
                <div>
                    <strong>{page.say(entrant.recording.search.effort())}</strong>
                    <p>{page.say(entrant.recording.search.explain())}</p>
                    if let Some(doom) = entrant.doom() { <b class="doomed">{page.say(doom)}</b> }
                </div>
            }
        </div>
    }
}
