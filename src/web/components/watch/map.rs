//! The key to the map of starts, with its totals.

use yew::prelude::*;

use crate::model::message;
use crate::textbook::Grade;
use crate::web::board::GradeSample;
use crate::web::components::controls::ProgressBar;
use crate::web::components::hooks::use_page;

#[component]
pub fn MapKey() -> Html {
    let page = use_page();
    let state = page.state();
    let Some(map) = &state.watch.map else { return Html::default() };
    let title = page.say(message!("map-title", method = state.watch.watching.method));
    let total = |grade| state.wording().number(map.total(grade) as u64);
    html! {
        <section class="map-key">
            <h2>{title}</h2>
            if let Some(summary) = map.summary() {
                <p>{page.say(summary)}</p>
            } else {
                <ProgressBar label={page.say(message!("map-progress"))} fraction={map.fraction()} />
            }
            <ul class="legend">
                for grade in Grade::ALL {
                    <li><GradeSample {grade} /><span>{page.say(grade)}</span><b>{total(grade)}</b></li>
                }
            </ul>
            <p class="aside">{page.say(message!("map-limit", placements = map.most_placements))}</p>
        </section>
    }
}
