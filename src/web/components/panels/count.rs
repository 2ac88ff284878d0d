//! "How many tours?"

use yew::prelude::*;

use crate::state::{Action, CountAction, Counting, State};
use crate::web::components::controls::{aside, button, group, progress, row, text, when};

pub fn count(state: &State) -> Html {
    let question = state.problem();
    let control = |label: &str, action| button(label, Action::Count(action)).draw();
    let buttons = match state.counting {
        Counting::Working(_, done) => {
            vec![control("Stop", CountAction::Stop), progress("Counting", Some(done))]
        }
        _ if question.is_closed() => vec![control("Count closed tours", CountAction::All)],
        _ => vec![
            control("Count all", CountAction::All),
            control(&format!("Count from {}", question.start()), CountAction::FromStart),
        ],
    };
    let result = match &state.counting {
        Counting::Finished(sentence) => text("p", "count", sentence),
        _ => aside("Boards of about 40 squares, and narrow strips, take a moment."),
    };
    let has_conditions = question.end().is_some() || !question.pins().is_empty();
    let caveat = when(has_conditions, aside("The count leaves out the end and the pins."));
    group("div", "stack", vec![row(buttons), result, caveat])
}
