//! What the page is, and what a click on the board will do.

use yew::prelude::*;

use super::hooks::use_page;
use crate::model::words::grouped;
use crate::state::Mode;
use crate::state::question::Tool;

#[component]
pub fn Intro() -> Html {
    let page = use_page();
    let state = page.state();
    let click = if state.view.device.has_touch { "Tap" } else { "Click" };
    let step = grouped(state.appearance().number(state.tools.pin_step));
    let prompt = match state.tool() {
        Tool::Start => format!("{click} any square to start there."),
        Tool::End => format!("{click} the square to end on."),
        Tool::Holes => format!("{click} or drag to cut or fill holes."),
        Tool::Pins => format!("{click} the square for step {step}."),
    };
    let subject = match state.mode {
        Mode::Watch => "Watch a textbook method search for a tour. ",
        _ => "A knight's tour visits every square once, by knight's moves. ",
    };
    html! { <p class="intro">{subject}<strong>{prompt}</strong></p> }
}
