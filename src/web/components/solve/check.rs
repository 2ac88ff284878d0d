//! Where a tour is pasted or opened.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::state::{Action, CheckAction};
use crate::web::browser::intake;
use crate::web::components::controls::Button;
use crate::web::components::hooks::use_page;

#[component]
pub fn CheckBox() -> Html {
    let page = use_page();
    let oninput = page.callback(|event: InputEvent| {
        Action::Check(CheckAction::Write(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let dispatcher = page.dispatcher();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            intake::check_file(file, dispatcher.clone());
        }
        // So that the same file can be opened again once it is corrected.
        input.set_value("");
    };
    html! {
        <>
            <textarea
                aria-label="Your tour"
                placeholder="Paste a grid of step numbers, a list of squares, a link, or a drawing of a board."
                rows="6"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                value={page.state().checker.draft.clone()}
                {oninput}
            />
            <div class="row">
                <Button label="Check" class="primary" onclick={page.send(Action::Check(CheckAction::CheckBox))} />
                <label class="button">{"Open a file"}<input type="file" class="unseen" {onchange} /></label>
            </div>
            <p class="aside">{"You can also paste, or drop a file, anywhere on the page."}</p>
        </>
    }
}
