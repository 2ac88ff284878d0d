//! The panel beside a game: the way to other games, the coach, and "More".

use yew::prelude::*;

use super::button::PlayButton;
use super::choices::Choices;
use crate::state::play::{PlayAction, Table};
use crate::state::question::Edit;
use crate::state::{Action, Field};
use crate::web::components::controls::{Button, Checkbox, TextField};
use crate::web::components::hooks::use_page;

#[component]
pub fn PlayPanel() -> Html {
    let page = use_page();
    let play = &page.state().play;
    let more = match &play.table {
        Table::Choice(_) => return html! { <Choices /> },
        Table::Free(_) => html! { <FreePlayExtras /> },
        Table::Puzzle(_) => html! { <PuzzleExtras /> },
    };
    html! {
        <div class="stack">
            <div class="row game-actions">
                <PlayButton label="All games" action={PlayAction::Choose} />
                if !play.is_puzzle() {
                    <Checkbox
                        label="Coach"
                        hint="Says after each move whether the tour can still be finished"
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
                    {"More"}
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
    let Table::Free(free) = &play.table else { return html! {} };
    let (game, rules) = (free.game(), play.rules());
    let has_conditions = rules.board().holes().len() > 0 || rules.required_steps().next().is_some();
    html! {
        <div class="extras">
            <PlayButton label="Finish for me" action={PlayAction::Finish} enabled={!game.is_finished()} />
            <PlayButton label="Restart" action={PlayAction::Restart} enabled={game.known_steps() > 0} />
            <PlayButton label="Copy puzzle" action={PlayAction::CopyBlank} />
            <Button label="Plain board" enabled={has_conditions} onclick={page.send(Action::Edit(Edit::ClearConditions))} />
            <Checkbox
                label="Onward counts"
                hint="Shows on each legal move how many moves lead on from it"
                checked={play.saves.preferences().onward_counts}
                onchange={page.callback(|is_on| Action::Play(PlayAction::OnwardCounts(is_on)))}
            />
        </div>
    }
}

#[component]
fn PuzzleExtras() -> Html {
    let page = use_page();
    let Table::Puzzle(solving) = &page.state().play.table else { return html! {} };
    let attempt = solving.attempt();
    html! {
        <div class="extras">
            <PlayButton label="Finish for me" action={PlayAction::Finish} enabled={!attempt.is_solved()} />
            <PlayButton label="Restart" action={PlayAction::Restart} enabled={!attempt.entries().is_empty()} />
            <PlayButton label="Copy puzzle" action={PlayAction::CopyBlank} />
            <PlayButton label="Replay and export" action={PlayAction::Replay} enabled={attempt.is_solved()} />
            <PlayButton label="Skip this puzzle" action={PlayAction::NextPuzzle} enabled={!attempt.is_solved()} />
            <TextField field={Field::PuzzleSeed} label="Go to puzzle number" numeric=true />
        </div>
    }
}
