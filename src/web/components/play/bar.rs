//! What stands under the board.

use yew::prelude::*;

use super::button::PlayButton;
use super::worksheet::page_turner;
use crate::model::message;
use crate::state::Action;
use crate::state::play::{PlayAction, Screen};
use crate::web::board::Confetti;
use crate::web::components::controls::{Button, Glyph};
use crate::web::components::hooks::use_page;
use crate::web::components::transport::Slider;

#[component]
pub fn PlayBar() -> Html {
    let page = use_page();
    let state = page.state();
    match &state.play.screen {
        Screen::Choice(_) => html! {},
        Screen::Worksheet(preview) => page_turner(&page, preview),
        Screen::Free(free) => {
            let game = free.game();
            html! {
                <>
                    <UndoAndRedo can_undo={free.can_undo()} can_redo={free.can_redo()} />
                    <Slider first=0 step={game.steps()} last={game.known_steps()} />
                    <PlayButton label={message!("play-hint")} action={PlayAction::Hint} enabled={free.can_be_helped()} />
                    if free.is_won() { <Confetti /> }
                </>
            }
        }
        Screen::Puzzle(solving) => {
            let attempt = solving.attempt();
            html! {
                <>
                    <UndoAndRedo can_undo={attempt.can_undo()} can_redo={attempt.can_redo()} />
                    if attempt.is_solved() {
                        <PlayButton label={message!("play-next")} action={PlayAction::NextPuzzle} class="puzzle-action primary" />
                    } else {
                        <PlayButton label={message!("play-erase")} action={PlayAction::Erase} class="puzzle-action" enabled={solving.can_erase()} />
                        <PlayButton label={message!("play-hint")} action={PlayAction::Hint} class="puzzle-action" />
                    }
                    if attempt.is_won() { <Confetti /> }
                </>
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct UndoAndRedoProps {
    can_undo: bool,
    can_redo: bool,
}

#[component]
fn UndoAndRedo(&UndoAndRedoProps { can_undo, can_redo }: &UndoAndRedoProps) -> Html {
    let page = use_page();
    html! {
        <>
            <Button label={page.say(message!("play-undo"))} icon={Glyph::UNDO} enabled={can_undo} repeats=true onclick={page.send(Action::Undo)} />
            <Button label={page.say(message!("play-redo"))} icon={Glyph::REDO} enabled={can_redo} repeats=true onclick={page.send(Action::Redo)} />
        </>
    }
}
