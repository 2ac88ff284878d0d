//! The dialog that explains the tabs, the marks and the keys.

use yew::prelude::*;

use super::controls::{Checkbox, Modal};
use super::header::Tab;
use super::hooks::{Page, use_page};
use super::marks::{MarkKey, SEARCH_MARKS, TOUR_MARKS};
use crate::model::{Message, Worded, message};
use crate::state::Action;
use crate::state::view::{Dialog, Switch, ViewAction};

#[component]
pub fn Help() -> Html {
    let page = use_page();
    let is_open = page.state().view.dialog == Some(Dialog::Help);
    html! {
        <Modal
            title={page.say(message!("page-help"))}
            class="help"
            open={is_open}
            onclose={page.send(Action::View(ViewAction::Dialog(None)))}
        >
            <Contents />
        </Modal>
    }
}

#[component]
fn Contents() -> Html {
    let page = use_page();
    let tabs = [
        (Tab::Solve.message(), message!("help-solve")),
        (Tab::Check.message(), message!("help-check")),
        (Tab::Watch.message(), message!("help-watch")),
        (Tab::Play.message(), message!("help-play")),
    ];
    let sign = |text: &str| message!("verbatim", text);
    let keys = [
        (message!("help-key-arrows"), message!("help-move")),
        (message!("help-key-enter"), message!("help-choose")),
        (message!("help-key-delete"), message!("help-erase")),
        (sign("← →"), message!("help-step")),
        (message!("help-key-home-end"), message!("help-first-or-last")),
        (message!("help-key-shift-arrows"), message!("help-pan")),
        (message!("help-key-control", letter = "Z"), message!("page-undo")),
        (message!("help-key-control", letter = "V"), message!("help-paste")),
        (message!("help-key-space"), message!("help-play-or-pause")),
        (sign("+ −"), message!("help-zoom")),
        (sign("0"), message!("help-fit")),
        (sign("F"), message!("page-follow")),
        (sign("?"), message!("help-this")),
    ];
    html! {
        <>
            <p>{page.say(message!("help-rules"))}</p>
            {terms(&page, &tabs)}
            <h3>{page.say(message!("help-marks"))}</h3>
            <p>{page.say(message!("help-colours"))}</p>
            <MarkKey meanings={TOUR_MARKS} />
            <MarkKey meanings={SEARCH_MARKS} />
            <h3>{page.say(message!("help-keys"))}</h3>
            {terms(&page, &keys)}
            <Checkbox
                label={page.say(message!("help-single-keys"))}
                checked={page.state().view.settings.is_on(Switch::SingleKeys)}
                onchange={page.callback(|is_on| Action::View(ViewAction::Set(Switch::SingleKeys, is_on)))}
            />
        </>
    }
}

fn terms(page: &Page, terms: &[(Message, Message)]) -> Html {
    html! { <dl>for (term, meaning) in terms { <dt>{page.say(term)}</dt><dd>{page.say(meaning)}</dd> }</dl> }
}
