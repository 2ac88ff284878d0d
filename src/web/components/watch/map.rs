//! The key to the map of starts, with its totals.

use yew::prelude::*;

use crate::drawing::Grade;
use crate::model::words::{counted, grouped};
use crate::web::board::GradeSample;
use crate::web::components::controls::ProgressBar;
use crate::web::components::hooks::use_page;

#[component]
pub fn MapKey() -> Html {
    let page = use_page();
    let state = page.state();
    let Some(map) = &state.watch.map else { return Html::default() };
    let limit = counted(map.most_placements, "placement");
    html! {
        <div class="stack">
            if let Some(summary) = map.summary() {
                <strong>{summary}</strong>
            } else {
                <ProgressBar label="Mapping the starts" fraction={map.fraction()} />
            }
            <ul class="legend">
                for grade in Grade::ALL {
                    <li><GradeSample {grade} /><span>{page.say(grade)}</span><b>{grouped(map.total(grade))}</b></li>
                }
            </ul>
            <p class="aside">{format!("It gives up on a start after {limit}.")}</p>
        </div>
    }
}
