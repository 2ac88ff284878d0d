//! The Play tab's controls.

use yew::prelude::*;

use super::tools::has_conditions;
use crate::puzzle::Level;
use crate::state::{Action, Edit, PlayAction, Setting, State};
use crate::web::components::controls::{Button, button, choice, group, row, setting, text, when};
use crate::web::components::field::{number_field, typed_in};
use crate::web::components::icons::Icon;
use crate::web::store::act;

pub fn controls(state: &State) -> Html {
    let Some(game) = state.game() else { return Html::default() };
    let play = |label: &str, action| button(label, Action::Play(action));
    let actions = vec![
        play("Finish for me", PlayAction::Finish).enabled(!game.is_finished()).draw(),
        play("Restart", PlayAction::Restart).enabled(game.known_steps() > 0).draw(),
        play("Copy puzzle", PlayAction::CopyPuzzle).draw(),
        when(has_conditions(game.rules()), button("Plain board", Action::Edit(Edit::Clear)).draw()),
    ];
    let switches = vec![
        setting(state, "Coach", Setting::Coach),
        setting(state, "Onward counts", Setting::OnwardCounts),
    ];
    let saved = state.other_games().map(|saved| {
        let resume = play(&format!("Resume {}", saved.label()), PlayAction::Resume(saved.id()));
        let forget = play(&format!("Forget {}", saved.label()), PlayAction::Forget(saved.id()));
        group("li", "", vec![resume.class("plain").draw(), forget.icon(Icon::CLOSE).draw()])
    });
    let saved: Vec<Html> = saved.collect();
    let parts = vec![
        row(actions),
        row(switches),
        puzzles(state),
        when(!saved.is_empty(), text("h2", "", "Unfinished games")),
        group("ul", "list", saved),
    ];
    group("div", "stack", parts)
}

fn puzzles(state: &State) -> Html {
    let entry = |(name, level)| {
        (name, level == state.play.level, Action::Play(PlayAction::ChooseLevel(level)))
    };
    let levels = [("Easy", Level::Easy), ("Medium", Level::Medium), ("Hard", Level::Hard)];
    let onclick = Callback::from(|_| {
        let spare_seed = (js_sys::Math::random() * 100_000.0) as u32;
        act(Action::Play(PlayAction::NewPuzzle { seed: typed_in("Seed, if any"), spare_seed }));
    });
    let parts = vec![
        Button::new("New puzzle", onclick).draw(),
        choice("Level", levels.map(entry).into()),
        number_field("Seed, if any", None, |_, _| None),
    ];
    group("div", "row puzzles", parts)
}
