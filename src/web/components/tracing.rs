//! A board in the shape of a word, an emoji or a picture.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Checkbox, ProgressBar, Select};
use super::hooks::use_page;
use crate::jobs::Lane;
use crate::model::message;
use crate::state::{Action, TraceAction, Tracer};
use crate::web::browser::pictures::{LONGEST_WORD, trace_picture, trace_word};

#[component]
pub fn TraceShape() -> Html {
    let (page, field) = (use_page(), use_node_ref());
    let state = page.state();
    let (word, dispatcher) = (field.clone(), page.dispatcher());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        word.cast::<HtmlInputElement>()
            .iter()
            .for_each(|word| trace_word(&word.value(), &dispatcher));
    };
    let dispatcher = page.dispatcher();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        file.into_iter().for_each(|file| trace_picture(file, dispatcher.clone()));
        input.set_value("");
    };
    let choices = Tracer::ROWS.map(|rows| (page.say(message!("shape-rows", rows)).into(), rows));
    let label = page.say(message!("shape-word"));
    html! {
        <>
            <form class="row word" {onsubmit}>
                <input
                    ref={field}
                    type="text"
                    aria-label={label.clone()}
                    placeholder={label}
                    maxlength={LONGEST_WORD.to_string()}
                    autocomplete="off"
                    enterkeyhint="go"
                />
                <button type="submit" class="primary">{page.say(message!("shape-draw"))}</button>
            </form>
            <div class="row">
                <label class="button">
                    {page.say(message!("shape-open-picture"))}
                    <input type="file" accept="image/*" class="unseen" {onchange} />
                </label>
                <Select<u32>
                    label={page.say(message!("shape-fineness"))}
                    choices={choices.to_vec()}
                    value={state.tracer.rows()}
                    onchange={page.callback(|rows| Action::Trace(TraceAction::Rows(rows)))}
                />
                if state.tracer.is_picture {
                    <Checkbox
                        label={page.say(message!("shape-invert"))}
                        checked={state.tracer.is_inverted}
                        onchange={page.callback(|is_on| Action::Trace(TraceAction::Invert(is_on)))}
                    />
                }
            </div>
            if state.out.is_busy(Lane::Remake) { <ProgressBar label={page.say(message!("shape-working"))} /> }
        </>
    }
}
