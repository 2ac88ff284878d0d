//! A labelled text field. The state holds its text, typed or refused.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, Commit, Field};
use crate::web::components::hooks::use_page;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub field: Field,
    pub label: AttrValue,
    #[prop_or_default]
    pub numeric: bool,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

#[component]
pub fn TextField(
    &TextFieldProps { field, ref label, numeric, ref placeholder }: &TextFieldProps,
) -> Html {
    let page = use_page();
    let state = page.state();
    let refusal = state.fields.refusal(field.into()).map(|(_, refusal)| refusal.0.clone());
    let oninput = page.callback(move |event: InputEvent| {
        Action::Type(field, event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let (dispatcher, has_draft) = (page.dispatcher(), state.fields.draft(field).is_some());
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" => dispatcher.act(Action::Commit(field, Commit::Entered)),
        "Escape" if has_draft => {
            event.prevent_default();
            dispatcher.act(Action::Revert(field));
        }
        _ => {}
    };
    html! {
        <label class="field">
            <span>{label}</span>
            <input
                id={field.id()}
                type="text"
                value={state.text_of(field)}
                {placeholder}
                inputmode={numeric.then_some("numeric")}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-invalid={refusal.is_some().then_some("true")}
                aria-description={refusal.map(|it| page.say(it))}
                onblur={has_draft.then(|| page.send(Action::Commit(field, Commit::Left)))}
                {oninput}
                {onkeydown}
            />
        </label>
    }
}
