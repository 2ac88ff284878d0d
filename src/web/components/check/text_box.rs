//! Where a tour is pasted or opened. A class's table takes its place.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::class::ClassTable;
use crate::model::message;
use crate::state::checker::Marks;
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
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            intake::take_files(&files, dispatcher.clone());
        }
        // So that the same file can be opened again once it is corrected.
        input.set_value("");
    });
    if !matches!(page.state().checker.class.marks, Marks::NoClass) {
        return html!(<ClassTable />);
    }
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
                <label class="button">{page.say(message!("page-open-file"))}<input type="file" multiple=true class="unseen" onchange={&onchange} /></label>
                <label class="button" title={page.say(message!("class-open-folder-hint"))}>
                    {page.say(message!("class-open-folder"))}
                    <input type="file" webkitdirectory=true class="unseen" {onchange} />
                </label>
                <UndoButton />
            </div>
        </div>
    }
}
