//! The same tour backwards, turned, mirrored, or begun elsewhere.

use yew::prelude::*;

use crate::model::{Rearrangement, message};
use crate::state::Action;
use crate::state::solve::SolveAction;
use crate::web::components::controls::Button;
use crate::web::components::hooks::use_page;

#[component]
pub fn Rearrange() -> Html {
    let page = use_page();
    let state = page.state();
    let (has_tour, send) =
        (state.solve.tour().is_some(), |action| page.send(Action::Solve(action)));
    html! {
        <div class="row">
            for how in Rearrangement::ALL {
                <Button label={page.say(how)} enabled={has_tour} onclick={send(SolveAction::Rearrange(how))} />
            }
            <Button
                label={page.say(message!("rearrange-begin"))}
                enabled={state.solve.has_loop()}
                onclick={send(SolveAction::BeginElsewhere)}
            />
        </div>
    }
}
