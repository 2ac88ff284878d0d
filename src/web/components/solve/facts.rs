//! What can be said of the tour on the board, and of how many there are.

use yew::prelude::*;

use crate::jobs::Lane;
use crate::model::message;
use crate::state::Action;
use crate::state::solve::{self, CountAction, SolveAction};
use crate::web::components::controls::{Button, ProgressBar};
use crate::web::components::hooks::use_page;

#[component]
pub fn Facts() -> Html {
    let page = use_page();
    let state = page.state();
    html! {
        if let Some(sheet) = state.solve.facts.sheet(state.wording()) {
            <dl class="facts">for (name, value) in sheet { <dt>{page.say(name)}</dt><dd>{page.say(value)}</dd> }</dl>
        } else if state.out.is_busy(Lane::Facts) {
            <ProgressBar label={page.say(message!("page-facts-working"))} />
        } else if state.solve.tour().is_some() {
            <p class="aside">{page.say(message!("page-facts-failed"))}</p>
        } else {
            <p class="aside">{page.say(message!("page-facts-no-tour"))}</p>
        }
    }
}

#[component]
pub fn Counting() -> Html {
    let page = use_page();
    let state = page.state();
    let count = |action| page.send(Action::Solve(SolveAction::Count(action)));
    html! {
        <>
            <div class="row">
                for offer in state.solve.count_offers() {
                    <Button label={page.say(offer.label)} onclick={count(offer.action)} />
                }
            </div>
            {match &state.solve.counting {
                solve::Counting::Idle => html! {
                    <p class="aside">{page.say(message!("page-counting-limits"))}</p>
                },
                solve::Counting::Working(_, done) => html! {
                    <div class="row">
                        <ProgressBar label={page.say(message!("page-counting"))} fraction={*done} />
                        <Button label={page.say(message!("page-stop-counting"))} onclick={count(CountAction::Stop)} />
                    </div>
                },
                solve::Counting::Finished(sentence) => html! { <p class="count">{page.say(sentence)}</p> },
            }}
        </>
    }
}
