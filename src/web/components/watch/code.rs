//! The method as a short program, with its running line and its variables.

use yew::prelude::*;

use crate::model::{Index, message};
use crate::state::Action;
use crate::state::watch::WatchAction;
use crate::textbook::Line;
use crate::web::components::controls::{Button, fold};
use crate::web::components::hooks::{use_frame, use_page};

#[component]
pub fn CodeFold() -> Html {
    let page = use_page();
    let state = page.state();
    let is_open = state.watch.watching.shows_code;
    let toggle = page.send(Action::Watch(WatchAction::ShowCode(!is_open)));
    let copy = page.send(Action::Watch(WatchAction::CopyProgram(state.wording())));
    let brief = state.watch.watching.rival.map(|_| page.say(state.watch.watching.method));
    let inside = html! {
        <>
            <Listing />
            if !state.view.is_bare() {
                <div class="copy-program">
                    <Button label={page.say(message!("program-copy"))} onclick={copy} />
                    <p class="aside">{page.say(message!("program-hint"))}</p>
                </div>
            }
        </>
    };
    fold(
        (page.say(message!("program-title")).into(), brief.unwrap_or_default().into()),
        is_open,
        toggle,
        inside,
    )
}

#[component]
fn Listing() -> Html {
    let page = use_frame();
    let state = page.state();
    let Some(recording) = state.watch.contest.recordings().next() else { return Html::default() };
    let (search, program, wording) = (&recording.search, state.watch.program(), state.wording());
    let running = program.running_line(search);
    let name = |index: Index| wording.square(program.problem.size().square(index));
    let (here, options, square) = match (running, search.last_choice()) {
        (Line::Place, (here, options)) => (here, options, Some(search.head())),
        (Line::TakeBack, (here, options)) => (here, options, search.retreated_from()),
        _ => (search.head(), search.candidates().iter().map(|it| it.index).collect(), None),
    };
    let tried = square.and_then(|square| options.iter().position(|&it| it == square));
    let option = |(place, &index): (usize, &Index)| {
        let class = match tried {
            Some(tried) if place == tried => "taken",
            Some(tried) if place < tried => "tried",
            _ => "waiting",
        };
        html! { <><span {class}>{name(index)}</span>{" "}</> }
    };
    let value = |line| match line {
        Line::Call => html!({ format!("here = {}", name(here)) }),
        Line::TestForTour => html!({ format!("len(path) = {}", search.path().len()) }),
        Line::Order => options.iter().enumerate().map(option).collect(),
        Line::Choose => {
            square.map(|it| html!({ format!("square = {}", name(it)) })).unwrap_or_default()
        }
        _ => Html::default(),
    };
    html! {
        <ol class="code" translate="no">
            for (line, text) in program.lines() {
                <li aria-current={(line == running).then_some("step")} class={(line == Line::Order).then_some("options")}>
                    <code>{text}</code><var>{value(line)}</var>
                </li>
            }
        </ol>
    }
}
