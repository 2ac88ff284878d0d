//! A question's parts in words.

use crate::model::words::{counted, grouped};
use crate::model::{Parts, Pin, Problem, Style, Symmetry};

pub(crate) fn style_name(style: Style) -> String {
    style.name().replace('-', " ")
}

pub(crate) fn symmetry_name(symmetry: Symmetry) -> String {
    symmetry.title().to_ascii_lowercase()
}

/// "10:e4", with the step as the board shows it.
pub(crate) fn pin_name(pin: Pin, from_zero: bool) -> String {
    format!("{}:{}", grouped(pin.step() - u32::from(from_zero)), pin.square())
}

/// "closed tour of 8x8 from a1 to b3 with 2 holes and 1 pin".
pub(crate) fn tour_asked_for(question: &Problem) -> String {
    let Parts { board, start, end, closed, pins, symmetry, style: _, variant: _ } =
        question.parts();
    let kind = if closed { "closed tour" } else { "tour" };
    let mut words = format!("{kind} of {}", board.size());
    words.extend(start.map(|start| format!(" from {start}")));
    words.extend(end.map(|end| match start {
        Some(_) => format!(" to {end}"),
        None => format!(" ending on {end}"),
    }));
    let conditions = [
        (board.holes().len() > 0).then(|| counted(board.holes().len(), "hole")),
        (!pins.is_empty()).then(|| counted(pins.len(), "pin")),
        symmetry.map(|symmetry| format!("a {}", symmetry_name(symmetry))),
    ];
    match &conditions.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => words,
        [only] => format!("{words} with {only}"),
        [first @ .., last] => format!("{words} with {} and {last}", first.join(", ")),
    }
}

/// "to h1, 2 holes", for the heading of a folded section. Empty if there are none.
pub(crate) fn conditions_in_brief(question: &Problem) -> String {
    let holes = question.board().holes().len();
    let conditions = [
        question.end().map(|end| format!("to {end}")),
        (holes > 0).then(|| counted(holes, "hole")),
        (!question.pins().is_empty()).then(|| counted(question.pins().len(), "pin")),
        question.symmetry().map(symmetry_name),
    ];
    conditions.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
