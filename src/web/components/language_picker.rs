//! The choice of language.

use yew::prelude::*;

use super::controls::Select;
use super::hooks::use_page;
use crate::model::message;
use crate::state::Action;
use crate::state::view::ViewAction;
use crate::words::Language;

#[component]
pub fn LanguagePicker() -> Html {
    let page = use_page();
    let state = page.state();
    let languages = &state.view.languages;
    let choices: Vec<_> =
        languages.offered.iter().map(|(it, name)| (name.clone().into(), *it)).collect();
    html! {
        if choices.len() > 1 {
            <Select<Language>
                label={page.say(message!("language-picker"))}
                captioned=true
                {choices}
                value={languages.spoken}
                onchange={page.callback(|language| Action::View(ViewAction::Language(language)))}
            />
        }
    }
}
