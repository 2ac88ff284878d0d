//! The Watch tab's controls, and its running commentary.

use yew::prelude::*;

use crate::model::words::counted;
use crate::state::work::Lane;
use crate::state::{Action, Grade, Mode, State, WatchAction, method_name};
use crate::textbook::{Method, Search, Ties};
use crate::web::components::board::path_element;
use crate::web::components::controls::{
    aside, checkbox, choice, group, maybe, progress, row, text, when,
};
use crate::web::components::field::number_field;

const METHODS: [Method; 5] = [
    Method::Backtracking,
    Method::Warnsdorff(Ties::Order),
    Method::Warnsdorff(Ties::Farthest),
    Method::Warnsdorff(Ties::LookAhead),
    Method::Warnsdorff(Ties::Random(1)),
];

pub fn controls(state: &State) -> Html {
    let watch = &state.watch;
    let other = if watch.method == METHODS[0] { METHODS[2] } else { METHODS[0] };
    let race = WatchAction::Rival(watch.rival.is_none().then_some(other));
    let switches = vec![
        checkbox("Race", watch.rival.is_some(), Action::Watch(race)),
        checkbox("Map of starts", watch.map.is_some(), Action::Watch(WatchAction::ToggleMap)),
    ];
    let seed = number_field("Seed", seed_of(watch.method), |text, is_done| {
        is_done.then_some(Action::Watch(WatchAction::Seed(text)))
    });
    let rival = watch.rival.map(|rival| {
        let seed = number_field("Rival's seed", seed_of(rival), |text, is_done| {
            is_done.then_some(Action::Watch(WatchAction::RivalSeed(text)))
        });
        method_row("Rival", rival, |method| WatchAction::Rival(Some(method)), seed)
    });
    let parts = vec![
        method_row("Method", watch.method, WatchAction::Method, seed),
        maybe(rival),
        row(switches),
        legend(state),
    ];
    group("div", "stack", parts)
}

/// It changes on every step, so it stays out of the status, which is read aloud.
pub fn commentary(state: &State) -> Html {
    let searches = if state.mode == Mode::Watch { &state.watch.searches[..] } else { &[] };
    let remark = |(search, method): (&Search, Method)| {
        let placements = counted(search.placements(), "placement");
        let counts = format!("{placements} · {}", counted(search.backtracks(), "backtrack"));
        let name = when(searches.len() > 1, aside(method_name(method)));
        let explanation = text("p", "", &search.explanation());
        group("div", "", vec![name, text("strong", "", &counts), explanation])
    };
    let remarks = searches.iter().zip(state.watch.methods()).map(remark).collect();
    when(!searches.is_empty(), group("div", "commentary", remarks))
}

fn method_row(
    label: &'static str,
    current: Method,
    choose: fn(Method) -> WatchAction,
    seed: Html,
) -> Html {
    let entry = |method| {
        let name = method_name(method);
        (name, name == method_name(current), Action::Watch(choose(method)))
    };
    let list = choice(label, METHODS.map(entry).into());
    group("div", "row method", vec![list, when(seed_of(current).is_some(), seed)])
}

fn seed_of(method: Method) -> Option<u32> {
    if let Method::Warnsdorff(Ties::Random(seed)) = method { Some(seed) } else { None }
}

fn legend(state: &State) -> Html {
    let Some(map) = &state.watch.map else { return Html::default() };
    let entry = |grade: Grade| {
        let swatch = html! {
            <svg viewBox="0 0 100 100" aria-hidden="true">
                {path_element("M0 0h100v100H0z".into(), "class", format!("grade-{}", grade as u8))}
                {path_element(format!("M0 0{}", grade.sign()), "class", "sign")}
            </svg>
        };
        group("li", "", vec![swatch, grade.meaning().into()])
    };
    let done = map.fates.len() as f32 / state.problem().size().area() as f32;
    let limit =
        format!("It gives up on a start after {}.", counted(map.most_placements, "placement"));
    let parts = vec![
        when(state.is_busy(Lane::Map), progress("Mapping the starts", Some(done))),
        group("ul", "legend", Grade::ALL.map(entry).into()),
        aside(&limit),
    ];
    group("div", "stack", parts)
}
