//! Where a tour is pasted or opened.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::model::message;
use crate::state::{Action, CheckAction};
use crate::web::browser::intake;
use crate::web::components::controls::Button;
use crate::web::components::hooks::use_page;
use crate::web::components::solve::UndoButton;

#[component]
pub fn TextBox() -> Html {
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
        <div class="text-box stack">
            <textarea
                aria-label={page.say(message!("page-your-tour"))}
                placeholder={page.say(message!("page-your-tour-placeholder"))}
                rows="5"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                value={page.state().checker.draft.clone()}
                {oninput}
            />
            <div class="row">
                <Button label={page.say(message!("page-check"))} class="primary" onclick={page.send(Action::Check(CheckAction::CheckBox))} />
                <label class="button">{page.say(message!("page-open-file"))}<input type="file" class="unseen" {onchange} /></label>
                <UndoButton />
            </div>
        </div>
    }
}
