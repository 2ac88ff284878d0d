//! The side panel: the tab's own controls, then the sections that unfold.

mod check;
mod count;
mod export;
mod facts;
mod gallery;
mod play;
mod tools;
mod watch;

use yew::prelude::*;

use super::controls::{button, group, maybe, row, setting, when};
use super::field::text_field;
use crate::state::{Action, CameraMove, Edit, Mode, PlayAction, Section, Setting, State};
use crate::web::store::act;
pub use watch::commentary;

pub fn panels(state: &State, _: usize) -> Html {
    let own = match state.mode {
        Mode::Solve => solve_actions(state),
        Mode::Watch => watch::controls(state),
        Mode::Play => play::controls(state),
    };
    let (is_solve, is_play) = (state.mode == Mode::Solve, state.mode == Mode::Play);
    let parts = vec![
        own,
        when(!is_play, section(state, Section::Tools, "End, holes and pins", tools::tools)),
        section(state, Section::View, "View", view),
        when(is_solve, section(state, Section::Facts, "Facts", facts::facts)),
        when(is_solve, section(state, Section::Export, "Export", export::export)),
        when(!is_play, section(state, Section::Count, "How many tours?", count::count)),
        section(state, Section::Check, "Check your own tour", check::check),
        section(state, Section::Gallery, "Gallery", gallery::gallery),
    ];
    group("div", "panels", parts)
}

fn section(state: &State, section: Section, title: &'static str, body: fn(&State) -> Html) -> Html {
    let open = state.settings.is_open(section);
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        act(Action::Unfold(section, !open));
    };
    // The text box keeps the user's text while it is folded away.
    let content = (open || section == Section::Check).then(|| body(state));
    html! { <details {open}><summary {onclick}>{title}</summary>{maybe(content)}</details> }
}

fn solve_actions(state: &State) -> Html {
    let has_tour = state.shown_tour().is_some();
    row(vec![
        button("Another tour", Action::Edit(Edit::AnotherTour)).enabled(has_tour).draw(),
        button("Take over from here", Action::Play(PlayAction::TakeOver)).enabled(has_tour).draw(),
    ])
}

fn view(state: &State) -> Html {
    let switches = vec![
        setting(state, "Numbers", Setting::Numbers),
        setting(state, "Path", Setting::Path),
        setting(state, "From zero", Setting::FromZero),
    ];
    let go_to = text_field("Go to a step or square", None, |text, is_done| {
        (is_done && !text.trim().is_empty()).then_some(Action::Camera(CameraMove::GoTo(text)))
    });
    group("div", "stack", vec![row(switches), go_to])
}
