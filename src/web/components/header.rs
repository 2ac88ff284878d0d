//! The name, the three tabs, help and sharing.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::controls::{Button, Glyph};
use super::hooks::use_page;
use crate::state::view::{Dialog, ViewAction};
use crate::state::{Action, Mode};
use crate::web::browser::find;

const TABS: [(Mode, &str); 3] =
    [(Mode::Solve, "Solve"), (Mode::Watch, "Watch"), (Mode::Play, "Play")];

pub fn tab_id(mode: Mode) -> String {
    format!("tab-{}", mode as u8)
}

#[component]
pub fn Header() -> Html {
    let page = use_page();
    let open = |dialog| page.send(Action::View(ViewAction::Dialog(Some(dialog))));
    html! {
        <header>
            <h1><img src="icon.svg" alt="" /><span>{"Knight's Tour"}</span></h1>
            <Tabs />
            <Button label="Help" icon={Glyph::HELP} class="help" onclick={open(Dialog::Help)} />
            <Button label="Share or export" icon={Glyph::SHARE} onclick={open(Dialog::Share)} />
            <Button label="Copy link" class="primary" onclick={page.send(Action::CopyLink)} />
        </header>
    }
}

#[component]
fn Tabs() -> Html {
    let page = use_page();
    let (current, dispatcher) = (page.state().mode, page.dispatcher());
    let onkeydown = move |event: KeyboardEvent| {
        let onward = match event.key().as_str() {
            "ArrowLeft" if !event.alt_key() => TABS.len() - 1,
            "ArrowRight" if !event.alt_key() => 1,
            _ => return,
        };
        let (next, _) = TABS[(current as usize + onward) % TABS.len()];
        event.prevent_default();
        find::<HtmlElement>(&format!("#{}", tab_id(next))).map(|tab| tab.focus());
        dispatcher.act(Action::Switch(next));
    };
    html! {
        <div role="tablist" aria-label="Mode" {onkeydown}>
            for (mode, name) in TABS {
                <button
                    type="button"
                    role="tab"
                    id={tab_id(mode)}
                    aria-selected={(mode == current).to_string()}
                    aria-controls="mode"
                    tabindex={if mode == current { "0" } else { "-1" }}
                    onclick={page.send(Action::Switch(mode))}
                >
                    {name}
                </button>
            }
        </div>
    }
}
