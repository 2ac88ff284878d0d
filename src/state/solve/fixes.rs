//! The words for an offered fix. They name every change that it makes.

use crate::model::{Join, Message, Step, message};
use crate::solver::{Change, Suggestion};
use crate::state::question::wording::pin_name;

pub(super) fn label(suggestion: &Suggestion) -> Message {
    let part = |(place, &change): (usize, &Change)| match change {
        // With a new size, these squares are on the board to come.
        Change::Start(_) | Change::End(_) => {
            words(change, place == 0).on(suggestion.problem.size())
        }
        _ => words(change, place == 0),
    };
    message!("verbatim", text = Join::And.list(suggestion.changes.iter().enumerate().map(part)))
}

/// `first` begins the label.
fn words(change: Change, first: bool) -> Message {
    match change {
        Change::RemovePin(pin) => message!("fix-remove-pin", first, pin = pin_name(pin)),
        Change::RemovePins => message!("fix-remove-pins", first),
        Change::RemoveFaultyPins(count) => message!("fix-remove-faulty-pins", first, count),
        Change::MovePin { pin, step } => {
            message!("fix-move-pin", first, square = pin.square(), step = Step(step))
        }
        Change::Open => message!("fix-open", first),
        Change::End(square) => message!("fix-end", first, square),
        Change::AnyEnd => message!("fix-any-end", first),
        Change::Start(square) => message!("fix-start", first, square),
        Change::AnyStart => message!("fix-any-start", first),
        Change::FillHole(square) => message!("fix-fill-hole", first, square),
        Change::MoveHole { from, to } => message!("fix-move-hole", first, from, to),
        Change::FillHoles => message!("fix-fill-holes", first),
        Change::CutHole(square) => message!("fix-cut-hole", first, square),
        Change::CutImages(count) => message!("fix-cut-images", first, count),
        Change::Size(size) => message!("fix-size", first, size),
        Change::DropSymmetry => message!("fix-drop-symmetry", first),
    }
}
