//! What the page is, and what a click on the board will do.

use yew::prelude::*;

use super::header::Tab;
use super::hooks::use_page;
use crate::model::{Step, message};
use crate::state::question::Tool;

#[component]
pub fn Intro() -> Html {
    let page = use_page();
    let state = page.state();
    let (touch, step) = (state.view.device.has_touch, Step(state.tools.pin_step));
    let prompt = match state.tool() {
        Tool::Start if touch => message!("page-prompt-tap"),
        Tool::Start => message!("page-prompt-click"),
        Tool::End => message!("page-prompt-end", touch),
        Tool::Holes => message!("page-prompt-holes", touch),
        Tool::Pins => message!("page-prompt-pin", touch, step),
    };
    let (subject, prompt) = match Tab::of(&state) {
        Tab::Check => (message!("page-intro-check"), None),
        Tab::Watch => (message!("page-intro-watch"), Some(prompt)),
        Tab::Solve | Tab::Play => (message!("page-intro"), Some(prompt)),
    };
    html! {
        <p class="intro">
            <span>{page.say(subject)}</span>
            {" "}
            if let Some(prompt) = prompt { <strong>{page.say(prompt)}</strong> }
        </p>
    }
}
