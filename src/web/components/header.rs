//! The name, the tabs, help and sharing.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::controls::{Button, Glyph};
use super::hooks::use_page;
use crate::model::{message, worded};
use crate::state::view::{Dialog, Section, ViewAction};
use crate::state::{Action, Mode, State};
use crate::web::browser::{Dispatcher, find};

worded! {
    /// Check is the Solve mode with the text box in place of the solver's controls.
    #[derive(Clone, Copy, PartialEq)]
    pub enum Tab {
        Solve = "page-tab-solve",
        Check = "page-tab-check",
        Watch = "page-tab-watch",
        Play = "page-tab-play",
    }
}

impl Tab {
    const ALL: [Self; 4] = [Self::Solve, Self::Check, Self::Watch, Self::Play];

    pub fn of(state: &State) -> Self {
        match state.mode {
            Mode::Solve if state.view.unfolded.contains(Section::Check) => Self::Check,
            Mode::Solve => Self::Solve,
            Mode::Watch => Self::Watch,
            Mode::Play => Self::Play,
        }
    }

    pub fn id(self) -> String {
        format!("tab-{}", self as u8)
    }

    fn open(self, dispatcher: &Dispatcher) {
        let unfold =
            |section, open| dispatcher.act(Action::View(ViewAction::Unfold(section, open)));
        if self == Self::Check {
            unfold(Section::Conditions, false);
        }
        unfold(Section::Check, self == Self::Check);
        dispatcher.act(Action::Switch(match self {
            Self::Solve | Self::Check => Mode::Solve,
            Self::Watch => Mode::Watch,
            Self::Play => Mode::Play,
        }));
    }
}

#[component]
pub fn Header() -> Html {
    let page = use_page();
    let open = |dialog| page.send(Action::View(ViewAction::Dialog(Some(dialog))));
    html! {
        <header>
            <h1><img src="icon.svg" alt="" /><span>{page.say(message!("page-name"))}</span></h1>
            <Tabs />
            <Button label={page.say(message!("page-help"))} icon={Glyph::HELP} class="help" onclick={open(Dialog::Help)} />
            <Button label={page.say(message!("page-share"))} icon={Glyph::SHARE} class="share" onclick={open(Dialog::Share)} />
            <Button label={page.say(message!("page-copy-link"))} class="primary" onclick={page.send(Action::CopyLink)} />
        </header>
    }
}

#[component]
fn Tabs() -> Html {
    let page = use_page();
    let (current, dispatcher) = (Tab::of(&page.state()), page.dispatcher());
    let onkeydown = move |event: KeyboardEvent| {
        let onward = match event.key().as_str() {
            "ArrowLeft" if !event.alt_key() => Tab::ALL.len() - 1,
            "ArrowRight" if !event.alt_key() => 1,
            _ => return,
        };
        let next = Tab::ALL[(current as usize + onward) % Tab::ALL.len()];
        event.prevent_default();
        find::<HtmlElement>(&format!("#{}", next.id())).map(|tab| tab.focus());
        next.open(&dispatcher);
    };
    let button = |tab: Tab| {
        let (dispatcher, state) = (page.dispatcher(), page.state());
        let is_waiting = tab == Tab::Play && state.play.daily_waits(state.out.clock);
        html! {
            <button
                type="button"
                role="tab"
                id={tab.id()}
                class={is_waiting.then_some("waiting")}
                aria-description={is_waiting.then(|| page.say(message!("daily-waits")))}
                aria-selected={(tab == current).to_string()}
                aria-controls="mode"
                tabindex={if tab == current { "0" } else { "-1" }}
                onclick={move |_| tab.open(&dispatcher)}
            >
                if tab == Tab::Check {
                    <span aria-hidden="true">{page.say(tab)}</span>
                    <span class="unseen">{page.say(message!("page-tab-check-in-full"))}</span>
                } else {
                    {page.say(tab)}
                }
            </button>
        }
    };
    html! {
        <div role="tablist" aria-label={page.say(message!("page-tabs"))} {onkeydown}>
            for tab in Tab::ALL { {button(tab)} }
        </div>
    }
}
