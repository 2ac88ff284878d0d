//! The name, the three tabs and the link.

use yew::prelude::*;

use super::controls::{button, flag, send, when};
use super::icons::Icon;
use crate::state::{Action, Mode, Setting, State};

const TABS: [(Mode, &str); 3] =
    [(Mode::Solve, "Solve"), (Mode::Watch, "Watch"), (Mode::Play, "Play")];

pub fn tab_id(mode: Mode) -> String {
    format!("tab-{}", mode as u8)
}

pub fn header(state: &State, _: usize) -> Html {
    let tab = |&(mode, name): &(Mode, &'static str)| {
        html! {
            <button
                type="button"
                role="tab"
                id={tab_id(mode)}
                aria-selected={flag(mode == state.mode)}
                aria-controls="mode"
                tabindex={if mode == state.mode { "0" } else { "-1" }}
                onclick={send(Action::Switch(mode))}
            >
                {name}
            </button>
        }
    };
    let keys = button("Keys", Action::Toggle(Setting::KeyList)).icon(Icon::KEYS);
    html! {
        <header>
            <h1><img src="icon.svg" alt="" /><span>{"Knight's Tour"}</span></h1>
            <div role="tablist" aria-label="Mode">{TABS.iter().map(tab).collect::<Html>()}</div>
            {keys.class("plain keys").draw()}
            {when(state.device.can_share, button("Share", Action::Share).icon(Icon::SHARE).draw())}
            {button("Copy link", Action::CopyLink).class("primary").draw()}
        </header>
    }
}
