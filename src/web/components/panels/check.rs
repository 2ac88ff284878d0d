//! Where a tour is pasted or opened.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::State;
use crate::web::browser::intake;
use crate::web::components::controls::{Button, aside, group, row};

pub fn check(_: &State) -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            intake::check(file.into());
        }
        // So that the same file can be opened again once it is corrected.
        input.set_value("");
    };
    let text_box = html! {
        <textarea
            aria-label="Your tour"
            placeholder="Paste a grid of step numbers, a list of squares or a link."
            rows="7"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
        />
    };
    let buttons = vec![
        Button::new("Check", Callback::from(|_| intake::check_box())).class("primary").draw(),
        html! { <label class="button">{"Open a file"}<input type="file" class="unseen" {onchange} /></label> },
    ];
    let tip = aside("You can also paste, or drop a file, anywhere on the page.");
    group("div", "stack", vec![text_box, row(buttons), tip])
}
