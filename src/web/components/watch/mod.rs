//! The Watch tab's panel, and its running commentary.

mod chart;
mod code;
mod commentary;
mod lesson;
mod map;
mod rules;

use yew::prelude::*;

use super::controls::{Button, Checkbox, Select, TextField};
use super::hooks::use_page;
use super::marks::{MarkKey, SEARCH_MARKS};
use crate::model::message;
use crate::state::watch::{WatchAction, seed_of};
use crate::state::{Action, Field};
use crate::textbook::{METHODS, Method};
use chart::Charts;
use code::CodeFold;
pub use commentary::Commentary;
pub use lesson::Lesson;
use map::MapKey;
use rules::RulesFold;

#[component]
pub fn WatchPanel() -> Html {
    let page = use_page();
    let watch = &page.state().watch;
    let (method, rival) = (watch.watching.method, watch.watching.rival);
    let challenger = if method == METHODS[0] { METHODS[2] } else { METHODS[0] };
    let is_lesson = watch.watching.lesson.is_some();
    html! {
        <div class={classes!("watch-panel", is_lesson.then_some("in-lesson"))}>
            <div class="stack methods">
                <MethodChoice
                    label={page.say(message!("watch-method"))}
                    {method}
                    seed={(Field::Seed, page.say(message!("watch-seed")))}
                    onchange={page.callback(|method| Action::Watch(WatchAction::Method(method)))}
                />
                <div class="row">
                    <Checkbox
                        label={page.say(message!("watch-race"))}
                        hint={page.say(message!("watch-race-hint"))}
                        checked={rival.is_some()}
                        onchange={page.callback(move |is_on: bool| Action::Watch(WatchAction::Rival(is_on.then_some(challenger))))}
                    />
                    <Checkbox
                        label={page.say(message!("map-switch"))}
                        hint={page.say(message!("map-hint"))}
                        checked={watch.map.is_some()}
                        onchange={page.callback(|is_on| Action::Watch(WatchAction::Map(is_on)))}
                    />
                </div>
                if let Some(method) = rival {
                    <MethodChoice
                        label={page.say(message!("watch-rival"))}
                        {method}
                        seed={(Field::RivalSeed, page.say(message!("watch-rival-seed")))}
                        onchange={page.callback(|method| Action::Watch(WatchAction::Rival(Some(method))))}
                    />
                }
            </div>
            <MapKey />
            <Charts />
            <div class="folds"><CodeFold /><RulesFold /></div>
            <MarkKey meanings={SEARCH_MARKS} />
            if !is_lesson {
                <Button label={page.say(message!("lesson-begin"))} class="plain to-lesson" onclick={page.send(Action::Lesson(1))} />
            }
        </div>
    }
}

/// What a presented or embedded search needs beside its board.
#[component]
pub fn WatchBrief() -> Html {
    let page = use_page();
    let state = page.state();
    let (watch, watching) = (&state.watch, state.watch.watching);
    html! {
        <div class="watch-brief">
            <Lesson />
            if watching.rival.is_none() && watch.map.is_none() {
                <h2>{page.say(watching.method)}</h2>
            }
            <MapKey />
            if watch.map.is_none() || watch.steps() > 0 { <MarkKey meanings={SEARCH_MARKS} /> }
            if state.view.is_presenting || watching.shows_code { <CodeFold /> }
            <Charts />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MethodProps {
    label: AttrValue,
    method: Method,
    /// The field for random ties, and its label.
    seed: (Field, String),
    onchange: Callback<Method>,
}

#[component]
fn MethodChoice(&MethodProps { ref label, method, ref seed, ref onchange }: &MethodProps) -> Html {
    let page = use_page();
    // The method that is chosen stands for its kind, whatever its seed.
    let choice = |listed: Method| if listed.kind() == method.kind() { method } else { listed };
    let choices = METHODS.map(|listed| (page.say(listed).into(), choice(listed))).to_vec();
    html! {
        <div class="method">
            <div class="row">
                <Select<Method> {label} {choices} value={method} {onchange} />
                if seed_of(method).is_some() { <TextField field={seed.0} label={seed.1.clone()} numeric=true /> }
            </div>
            <p class="aside">{page.say(message!("method-rule", method = method.kind()))}</p>
        </div>
    }
}
