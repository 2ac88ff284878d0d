//! A question's parts, as messages.

use crate::model::{Argument, Join, Message, Parts, Pin, Problem, Step, Symmetry, message};

/// "half turn".
pub(crate) fn symmetry_name(symmetry: Symmetry) -> Message {
    message!("question-symmetry", symmetry = symmetry.name())
}

/// "10:e4".
pub(crate) fn pin_name(pin: Pin) -> Message {
    message!("question-pin", step = Step(pin.step()), square = pin.square())
}

/// "closed tour of 8x8 from a1".
pub(crate) fn tour_asked_for(question: &Problem) -> Message {
    message!("question-tour", closed = question.is_closed(), board = board_asked_for(question))
}

/// "8x8 from a1 to b3 with 2 holes and 1 pin".
pub(crate) fn board_asked_for(question: &Problem) -> Argument {
    let Parts { board, start, end, symmetry, closed: _, pins: _, style: _, variant: _ } =
        question.parts();
    let size = board.size();
    let board = match (start, end) {
        (Some(start), Some(end)) => message!("question-from-to", size, start, end).into(),
        (Some(start), None) => message!("question-from", size, start).into(),
        (None, Some(end)) => message!("question-to", size, end).into(),
        (None, None) => size.into(),
    };
    let symmetry = symmetry.map(|it| message!("question-a-symmetry", symmetry = symmetry_name(it)));
    let conditions: Vec<_> = holes_and_pins(question).chain(symmetry).collect();
    if conditions.is_empty() { board } else { message!("question-with", board, conditions).into() }
}

/// "to h1, 2 holes", for the heading of a folded section.
pub(crate) fn conditions_in_brief(question: &Problem) -> Option<Message> {
    let end = question.end().map(|end| message!("question-end-in-brief", end));
    let symmetry = question.symmetry().map(symmetry_name);
    let conditions: Vec<_> =
        end.into_iter().chain(holes_and_pins(question)).chain(symmetry).collect();
    (!conditions.is_empty()).then(|| message!("verbatim", text = Join::Commas.list(conditions)))
}

fn holes_and_pins(question: &Problem) -> impl Iterator<Item = Message> {
    let (holes, pins) = (question.board().holes().len(), question.pins().len());
    let holes = (holes > 0).then(|| message!("question-holes", holes));
    holes.into_iter().chain((pins > 0).then(|| message!("question-pins", pins)))
}
