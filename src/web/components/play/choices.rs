//! The opening choice.

use yew::prelude::*;

use super::backup::Backup;
use super::button::PlayButton;
use super::daily::{Calendar, DailyCard};
use super::games::Games;
use crate::model::{Worded, message};
use crate::puzzle::Level;
use crate::state::play::{PlayAction, duration};
use crate::web::components::hooks::{Page, use_page};

#[component]
pub fn Choices() -> Html {
    let page = use_page();
    let size = page.state().play.rules().size();
    html! {
        <div class="choices">
            <DailyCard />
            <section role="group" aria-label={page.say(message!("play-by-level"))}>
                <h2>{page.say(message!("play-puzzles"))}<small>{page.say(message!("play-puzzles-aside"))}</small></h2>
                <div class="levels">for level in Level::ALL { {level_button(&page, level)} }</div>
            </section>
            <section>
                <h2>{page.say(message!("play-free"))}<small>{page.say(message!("play-free-aside"))}</small></h2>
                <PlayButton label={message!("play-free-on", size)} action={PlayAction::FreePlay} />
            </section>
            <Games />
            <Calendar />
            <section>
                <h2>{page.say(message!("worksheet-choice"))}<small>{page.say(message!("worksheet-aside"))}</small></h2>
                <PlayButton label={message!("worksheet-make")} action={PlayAction::NewWorksheet} />
            </section>
            <Backup />
        </div>
    }
}

/// The level's button, over the player's record at it.
fn level_button(page: &Page, level: Level) -> Html {
    let state = page.state();
    let results = state.play.saves.results();
    let best = results
        .best(level)
        .map(|it| message!("best-time", time = duration(it.milliseconds), hints = it.hints));
    let count = match results.count(level) {
        0 => message!("best-none"),
        count => message!("best-count", count),
    };
    html! {
        <div>
            <PlayButton label={level.message()} action={PlayAction::NewPuzzle(level)} />
            if let Some(best) = best { <strong>{page.say(best)}</strong> }
            if !results.is_empty() { <span>{page.say(count)}</span> }
        </div>
    }
}
