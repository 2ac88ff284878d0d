//! The bars under the board: moving through a tour or a search.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Button, Glyph, Select};
use super::hooks::{use_frame, use_page};
use crate::model::words::grouped;
use crate::state::view::ViewAction;
use crate::state::{Action, PlaybackAction, Speed};

const RATES: [u32; 7] = [1, 3, 10, 30, 100, 1_000, 100_000];

/// The steady speeds, and then the fastest under this name.
pub fn speeds(fastest: &'static str) -> impl Iterator<Item = (AttrValue, Speed)> {
    let rates = RATES.map(|rate| (format!("{}/s", grouped(rate)).into(), Speed::PerSecond(rate)));
    rates.into_iter().chain([(fastest.into(), Speed::Fastest)])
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
            <Button label="Restart" icon={Glyph::RESTART} onclick={restart} />
            <Stepping enabled={!state.watch.searches.is_empty()} />
            <Select<Speed>
                label="Speed"
                choices={speeds("Full speed").collect::<Vec<_>>()}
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
    let (label, icon) =
        if page.state().is_running() { ("Pause", Glyph::PAUSE) } else { ("Play", Glyph::PLAY) };
    html! {
        <>
            <Button label="Step back" icon={Glyph::BACK} {enabled} repeats=true onclick={send(PlaybackAction::Back)} />
            <Button {label} {icon} class="round" {enabled} onclick={send(PlaybackAction::PlayOrPause)} />
            <Button label="Step forward" icon={Glyph::FORWARD} {enabled} repeats=true onclick={send(PlaybackAction::Forward)} />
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
    let appearance = page.state().appearance();
    let shown = |step| if step == 0 { "–".into() } else { grouped(appearance.number(step)) };
    let oninput = page.callback(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Playback(PlaybackAction::Seek(step as u32))
    });
    html! {
        <div class="scrubber">
            <input
                type="range"
                aria-label="Step"
                aria-valuetext={appearance.wording.from_zero.then(|| shown(step))}
                min={first.to_string()}
                max={last.to_string()}
                value={step.to_string()}
                {oninput}
            />
            if last > 0 { <span>{format!("{} / {}", shown(step), shown(last))}</span> }
        </div>
    }
}
