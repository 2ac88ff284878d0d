//! The panel beside a game: the way to other games, the coach, and "More".

use yew::prelude::*;

use super::button::PlayButton;
use super::choices::Choices;
use super::worksheet;
use crate::model::message;
use crate::state::play::{PlayAction, Screen};
use crate::state::question::Edit;
use crate::state::{Action, Field};
use crate::web::browser::focus::reveal;
use crate::web::components::controls::{Button, Checkbox, TextField};
use crate::web::components::hooks::use_page;

#[component]
pub fn PlayPanel() -> Html {
    let page = use_page();
    let play = &page.state().play;
    // On a phone they would open below the screen.
    use_effect_with(play.shows_more, |&is_open| {
        if is_open {
            reveal(".extras");
        }
    });
    let more = match &play.screen {
        Screen::Choice(_) => return html! { <Choices /> },
        Screen::Worksheet(preview) => return worksheet::choices(&page, preview.worksheet),
        Screen::Free(_) => html! { <FreePlayExtras /> },
        Screen::Puzzle(_) => html! { <PuzzleExtras /> },
    };
    html! {
        <div class="stack">
            <div class="row game-actions">
                <PlayButton label={message!("play-all-games")} action={PlayAction::Choose} />
                if !play.is_puzzle() {
                    <Checkbox
                        label={page.say(message!("play-coach"))}
                        hint={page.say(message!("play-coach-hint"))}
                        checked={play.saves.preferences().coach}
                        onchange={page.callback(|is_on| Action::Play(PlayAction::Coach(is_on)))}
                    />
                }
                <button
                    type="button"
                    class="more plain"
                    aria-expanded={play.shows_more.to_string()}
                    onclick={page.send(Action::Play(PlayAction::More(!play.shows_more)))}
                >
                    {page.say(message!("play-more"))}
                </button>
            </div>
            if play.shows_more { {more} }
        </div>
    }
}

#[component]
fn FreePlayExtras() -> Html {
    let page = use_page();
    let play = &page.state().play;
    let Screen::Free(free) = &play.screen else { return html! {} };
    let (game, rules) = (free.game(), play.rules());
    let has_conditions = rules.board().holes().len() > 0 || rules.required_steps().next().is_some();
    html! {
        <div class="extras">
            <PlayButton label={message!("play-finish")} action={PlayAction::Finish} enabled={free.can_be_helped()} />
            <PlayButton label={message!("play-restart")} action={PlayAction::Restart} enabled={game.known_steps() > 0} />
            <PlayButton label={message!("play-copy-blank")} action={PlayAction::CopyBlank} />
            <Button label={page.say(message!("play-plain-board"))} enabled={has_conditions} onclick={page.send(Action::Edit(Edit::ClearConditions))} />
            <Checkbox
                label={page.say(message!("play-onward-counts"))}
                hint={page.say(message!("play-onward-counts-hint"))}
                checked={play.saves.preferences().onward_counts}
                onchange={page.callback(|is_on| Action::Play(PlayAction::OnwardCounts(is_on)))}
            />
        </div>
    }
}

#[component]
fn PuzzleExtras() -> Html {
    let page = use_page();
    let Screen::Puzzle(solving) = &page.state().play.screen else { return html! {} };
    let attempt = solving.attempt();
    html! {
        <div class="extras">
            <PlayButton label={message!("play-finish")} action={PlayAction::Finish} enabled={!attempt.is_solved()} />
            <PlayButton label={message!("play-restart")} action={PlayAction::Restart} enabled={!attempt.entries().is_empty()} />
            <PlayButton label={message!("play-replay")} action={PlayAction::Replay} enabled={attempt.is_solved()} />
            <PlayButton label={message!("play-skip")} action={PlayAction::NextPuzzle} enabled={!attempt.is_solved()} />
            <TextField field={Field::PuzzleSeed} label={page.say(message!("play-seed"))} numeric=true />
        </div>
    }
}
