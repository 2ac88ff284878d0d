//! A worksheet: its pages in the board's place, the way through them, and its choices.

use yew::prelude::*;

use super::button::PlayButton;
use crate::model::{Message, message};
use crate::puzzle::{Level, Worksheet};
use crate::state::play::{PlayAction, WorksheetAction, WorksheetPreview};
use crate::state::{Action, Field};
use crate::web::components::controls::{Button, Checkbox, Glyph, TextField};
use crate::web::components::hooks::Page;

fn page_number(preview: &WorksheetPreview) -> Message {
    message!("worksheet-page", number = preview.shown + 1, count = preview.pages.len().max(1))
}

pub fn paper(page: &Page, preview: &WorksheetPreview) -> Html {
    // The markup is our own, and its words are escaped.
    let svg =
        preview.pages.get(preview.shown).map(|it| Html::from_html_unchecked(it.clone().into()));
    html! { <div class="stage paper" role="img" tabindex="-1" aria-label={page.say(page_number(preview))}>{svg}</div> }
}

pub fn page_turner(page: &Page, preview: &WorksheetPreview) -> Html {
    let turn = |label, icon: Glyph, to: usize| {
        let action = PlayAction::Worksheet(WorksheetAction::Turn(to));
        html! { <PlayButton {label} {icon} {action} enabled={to < preview.pages.len()} repeats=true /> }
    };
    html! {
        <>
            {turn(message!("worksheet-earlier"), Glyph::BACK, preview.shown.wrapping_sub(1))}
            <span class="page-number">{page.say(page_number(preview))}</span>
            {turn(message!("worksheet-later"), Glyph::FORWARD, preview.shown + 1)}
        </>
    }
}

pub fn choices(page: &Page, sheet: Worksheet) -> Html {
    let act = |action| Action::Play(PlayAction::Worksheet(action));
    let segment = |label: String, is_chosen: bool, action| {
        html! { <Button {label} pressed={is_chosen} onclick={page.send(act(action))} /> }
    };
    let group = |label: Message, segments: Vec<Html>| {
        let label = page.say(label);
        html! {
            <div role="group" aria-label={label.clone()}>
                <small aria-hidden="true">{label}</small>
                <div class="segments">{segments}</div>
            </div>
        }
    };
    let level = |it| segment(page.say(it), it == sheet.first.level, WorksheetAction::Level(it));
    let per_page =
        |it: u32| segment(it.to_string(), it == sheet.per_page, WorksheetAction::PerPage(it));
    html! {
        <div class="stack worksheet">
            {group(message!("worksheet-level"), Level::ALL.map(level).into())}
            {group(message!("worksheet-per-page"), Worksheet::PER_PAGE.map(per_page).into())}
            <div class="extras">
                <TextField field={Field::PuzzleCount} label={page.say(message!("worksheet-count"))} numeric=true />
                <Checkbox
                    label={page.say(message!("worksheet-has-answers"))}
                    checked={sheet.has_answers}
                    onchange={page.callback(move |is_on| act(WorksheetAction::Answers(is_on)))}
                />
                <PlayButton label={message!("worksheet-print")} class="primary" action={PlayAction::Worksheet(WorksheetAction::Print)} />
                <PlayButton label={message!("worksheet-other")} action={PlayAction::Worksheet(WorksheetAction::OtherPuzzles)} />
                <PlayButton label={message!("play-all-games")} action={PlayAction::Choose} />
            </div>
        </div>
    }
}
