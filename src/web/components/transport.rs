//! The bars beside the board: moving through the tour, and moving the camera.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{Button, button, choice, group, text, when};
use super::icons::Icon;
use crate::model::words::grouped;
use crate::state::{Action, CameraMove, Mode, PlayAction, Setting, Speed, State, Transport};
use crate::web::store::act;

const RATES: [(&str, u32); 7] = [
    ("1/s", 1),
    ("3/s", 3),
    ("10/s", 10),
    ("30/s", 30),
    ("100/s", 100),
    ("1,000/s", 1_000),
    ("100,000/s", 100_000),
];

pub fn transport(state: &State) -> Html {
    let controls = match (state.mode, state.game()) {
        (_, Some(game)) => {
            let (made, known) = (game.trail().len(), game.known_steps());
            let hint = button("Hint", Action::Play(PlayAction::Hint)).class("primary");
            vec![
                control("Undo", Icon::UNDO, Transport::Back).enabled(made > 0).draw(),
                control("Redo", Icon::REDO, Transport::Forward).enabled(made < known).draw(),
                slider(state, 0, made, known),
                hint.enabled(!game.is_finished()).draw(),
            ]
        }
        (Mode::Watch, _) => {
            let mut controls = stepping(state, !state.watch.searches.is_empty());
            controls.insert(0, control("Restart", Icon::RESTART, Transport::First).draw());
            controls.push(speeds(state.watch.speed, None, "Full speed"));
            controls
        }
        _ => {
            let (step, length) = (state.playback.step(), state.playback.length());
            let mut controls = stepping(state, length > 0);
            controls.push(slider(state, length.min(1), step, length));
            controls.push(speeds(state.playback.speed, Some("Auto"), "Instant"));
            controls
        }
    };
    group("div", "transport", controls)
}

pub fn zoom_bar(state: &State) -> Html {
    let (camera, can_widen) = (&state.camera, !state.camera.viewport.is_fitted());
    let control = |label, icon, movement| button(label, Action::Camera(movement)).icon(icon);
    let follow = control("Follow the knight", Icon::FOLLOW, CameraMove::ToggleFollowing);
    let controls = vec![
        control("Zoom in", Icon::PLUS, CameraMove::CLOSER).draw(),
        control("Zoom out", Icon::MINUS, CameraMove::FARTHER).enabled(can_widen).draw(),
        control("Fit", Icon::FIT, CameraMove::Fit).enabled(can_widen).draw(),
        follow.pressed(camera.is_following).draw(),
    ];
    group("div", "zoom-bar", controls)
}

fn control(label: &str, icon: Icon, transport: Transport) -> Button {
    button(label, Action::Transport(transport)).icon(icon)
}

fn stepping(state: &State, is_enabled: bool) -> Vec<Html> {
    let (label, icon) =
        if state.is_running() { ("Pause", Icon::PAUSE) } else { ("Play", Icon::PLAY) };
    vec![
        control("Step back", Icon::BACK, Transport::Back).enabled(is_enabled).draw(),
        control(label, icon, Transport::PlayOrPause).class("round").enabled(is_enabled).draw(),
        control("Step forward", Icon::FORWARD, Transport::Forward).enabled(is_enabled).draw(),
    ]
}

fn slider(state: &State, first: u32, step: u32, last: u32) -> Html {
    let shown = |step| if step == 0 { "–".into() } else { grouped(state.settings.number(step)) };
    let position = when(last > 0, text("span", "", &format!("{} / {}", shown(step), shown(last))));
    let oninput = |event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        act(Action::Transport(Transport::Seek(step as u32)));
    };
    let input = html! {
        <input
            type="range"
            aria-label="Step"
            aria-valuetext={state.settings.is_on(Setting::FromZero).then(|| shown(step))}
            min={first.to_string()}
            max={last.to_string()}
            value={step.to_string()}
            {oninput}
        />
    };
    group("div", "scrubber", vec![input, position])
}

fn speeds(current: Speed, automatic: Option<&'static str>, fastest: &'static str) -> Html {
    let rates = RATES.iter().map(|&(name, rate)| (name, Speed::PerSecond(rate)));
    let all = automatic.map(|name| (name, Speed::Auto)).into_iter().chain(rates);
    let entry =
        |(name, speed)| (name, speed == current, Action::Transport(Transport::Speed(speed)));
    choice("Speed", all.chain([(fastest, Speed::Fastest)]).map(entry).collect())
}
