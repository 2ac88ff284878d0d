//! The bars under the board: moving through a tour or a search.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Button, Glyph, Select};
use super::hooks::{Page, use_frame, use_page};
use crate::model::{Message, Step, message};
use crate::state::view::ViewAction;
use crate::state::{Action, PlaybackAction, Speed};

const RATES: [u32; 7] = [1, 3, 10, 30, 100, 1_000, 100_000];

/// The steady speeds, and then the fastest under this name.
pub fn speeds(page: &Page, fastest: Message) -> impl Iterator<Item = (AttrValue, Speed)> {
    let rates = RATES.map(|rate| (message!("page-rate", rate), Speed::PerSecond(rate)));
    let all = rates.into_iter().chain([(fastest, Speed::Fastest)]);
    all.map(|(name, speed)| (page.say(name).into(), speed))
}

#[component]
pub fn TourBar() -> Html {
    let has_path = use_page().state().solve.player.length() > 0;
    html! { <><Stepping enabled={has_path} /><TourSlider /></> }
}

#[component]
fn TourSlider() -> Html {
    let page = use_frame();
    let player = &page.state().solve.player;
    html! { <Slider first={player.length().min(1)} step={player.step()} last={player.length()} /> }
}

#[component]
pub fn SearchBar() -> Html {
    let page = use_page();
    let state = page.state();
    let restart = page.send(Action::Playback(PlaybackAction::First));
    html! {
        <>
            <Button label={page.say(message!("page-restart"))} icon={Glyph::RESTART} onclick={restart} />
            <Stepping enabled={!state.watch.contest.entrants.is_empty()} />
            <Select<Speed>
                label={page.say(message!("page-speed"))}
                choices={speeds(&page, message!("page-full-speed")).collect::<Vec<_>>()}
                value={state.view.settings.search_speed}
                onchange={page.callback(|speed| Action::View(ViewAction::SearchSpeed(speed)))}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SteppingProps {
    enabled: bool,
}

#[component]
fn Stepping(&SteppingProps { enabled }: &SteppingProps) -> Html {
    let page = use_page();
    let send = |action| page.send(Action::Playback(action));
    let (label, icon) = match page.state().is_running() {
        true => (page.say(message!("page-pause")), Glyph::PAUSE),
        false => (page.say(message!("page-play")), Glyph::PLAY),
    };
    html! {
        <>
            <Button label={page.say(message!("page-step-back"))} icon={Glyph::BACK} {enabled} repeats=true onclick={send(PlaybackAction::Back)} />
            <Button {label} {icon} class="round" {enabled} onclick={send(PlaybackAction::PlayOrPause)} />
            <Button label={page.say(message!("page-step-forward"))} icon={Glyph::FORWARD} {enabled} repeats=true onclick={send(PlaybackAction::Forward)} />
        </>
    }
}

/// Steps count from 1, and 0 is the empty board.
#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub first: u32,
    pub step: u32,
    pub last: u32,
}

#[component]
pub fn Slider(&SliderProps { first, step, last }: &SliderProps) -> Html {
    let page = use_page();
    let wording = page.state().wording();
    let shown = |step| match step {
        0 => "–".into(),
        _ => wording.number(wording.step(Step(step)).into()),
    };
    let oninput = page.callback(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Playback(PlaybackAction::Seek(step as u32))
    });
    html! {
        <div class="scrubber">
            <input
                type="range"
                aria-label={page.say(message!("page-step"))}
                aria-valuetext={wording.from_zero.then(|| shown(step))}
                min={first.to_string()}
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
            />
            if last > 0 { <span>{format!("{} / {}", shown(step), shown(last))}</span> }
        </div>
    }
}
