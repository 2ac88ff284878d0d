//! Alerts, confirmations, and what is said to screen readers alone.

use yew::prelude::*;

use super::controls::{Button, Glyph};
use super::hooks::use_page;
use crate::model::message;
use crate::state::{Action, Toast};

#[component]
pub fn Messages() -> Html {
    let page = use_page();
    let state = page.state();
    html! {
        <>
            <div class="unseen" aria-live="polite">{state.out.notices.announcement.as_ref().map(|it| page.say(it))}</div>
            if state.view.dialog.is_none() { <CurrentToast /> }
        </>
    }
}

/// An open dialog shows this itself, since everything behind it is out of reach.
#[component]
pub fn CurrentToast() -> Html {
    let page = use_page();
    let state = page.state();
    let key = state.out.notices.toast_count;
    match state.toast() {
        None => Html::default(),
        Some(Toast::Done(words)) => {
            html! { <div {key} class="toast done"><p>{page.say(words)}</p></div> }
        }
        Some(Toast::Alert(words)) => html! {
            <div {key} class="toast alert">
                <p role="alert">{page.say(words)}</p>
                <Button label={page.say(message!("page-dismiss"))} icon={Glyph::CLOSE} onclick={page.send(Action::Dismiss)} />
            </div>
        },
    }
}
