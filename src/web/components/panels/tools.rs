//! The board tools, and the conditions that they have set.

use yew::prelude::*;

use crate::model::Shape;
use crate::model::words::{counted, grouped};
use crate::model::{Pin, Problem};
use crate::state::{Action, Edit, Setting, State, Tool};
use crate::web::components::controls::{aside, button, group, row, text, when};
use crate::web::components::field::{number_field, text_field};
use crate::web::components::icons::Icon;

const TOOLS: [(Tool, &str); 4] =
    [(Tool::Start, "Start"), (Tool::End, "End"), (Tool::Holes, "Holes"), (Tool::Pins, "Pins")];
const MOST_PINS_LISTED: usize = 100;

pub fn tools(state: &State) -> Html {
    let (editor, question) = (&state.editor, &state.editor.question);
    let edit = |label: &str, edit| button(label, Action::Edit(edit));
    let tool = |(tool, name)| edit(name, Edit::Choose(tool)).pressed(tool == editor.tool).draw();
    let undo = edit("Undo", Edit::Undo).icon(Icon::UNDO).enabled(editor.can_undo());

    let end = question.end().map(|end| end.to_string()).unwrap_or_default();
    let fields = vec![
        text_field("Start square", Some(question.start().to_string()), |text, is_done| {
            is_done.then_some(Action::Edit(Edit::TypeStart(text)))
        }),
        text_field("End square", Some(end), |text, is_done| {
            is_done.then_some(Action::Edit(Edit::TypeEnd(text)))
        }),
        number_field("Step to pin", Some(editor.pin_step), |text, is_done| {
            is_done.then_some(Action::Edit(Edit::TypePinStep(text)))
        }),
    ];

    let holes = question.board().holes().len();
    let mut shapes: Vec<Html> = Shape::ALL.map(|it| edit(it.name(), Edit::Cut(it)).draw()).into();
    shapes.push(edit("Clear", Edit::Clear).enabled(has_conditions(question)).draw());

    let pins = question.pins().iter().take(MOST_PINS_LISTED).map(|&pin| listed_pin(state, pin));
    let unlisted = question.pins().len().saturating_sub(MOST_PINS_LISTED);
    let parts = vec![
        row(vec![group("div", "segments", TOOLS.map(tool).into()), undo.draw()]),
        group("div", "row even", fields),
        row(shapes),
        when(holes > 0, aside(&format!("The board has {}.", counted(holes, "hole")))),
        group("ul", "list", pins.collect()),
        when(unlisted > 0, aside(&format!("And {}.", counted(unlisted, "more pin")))),
    ];
    group("div", "stack", parts)
}

pub fn has_conditions(question: &Problem) -> bool {
    question.board().holes().len() > 0 || question.end().is_some() || !question.pins().is_empty()
}

fn listed_pin(state: &State, pin: Pin) -> Html {
    let mut words = format!("Step {} on {}", grouped(pin.step()), pin.square());
    if state.settings.is_on(Setting::FromZero) {
        words += &format!(", shown as {}", grouped(pin.step() - 1));
    }
    let remove = button(&format!("Remove pin {pin}"), Action::Edit(Edit::RemovePin(pin)));
    group("li", "", vec![text("span", "", &words), remove.icon(Icon::CLOSE).draw()])
}
