//! The words for an offered fix. They name every change that it makes.

use crate::model::{Join, Message, Step, message};
use crate::solver::{Amendment, Suggestion};
use crate::state::question::wording::pin_name;

pub(super) fn label(suggestion: &Suggestion) -> Message {
    let part = |(place, &change): (usize, &Amendment)| match change {
        // With a new size, these squares are on the board to come.
        Amendment::Start(_) | Amendment::End(_) => {
            words(change, place == 0).on(suggestion.problem.size())
        }
        _ => words(change, place == 0),
    };
    message!("verbatim", text = Join::And.list(suggestion.changes.iter().enumerate().map(part)))
}

/// `first` begins the label.
fn words(change: Amendment, first: bool) -> Message {
    match change {
        Amendment::RemovePin(pin) => message!("fix-remove-pin", first, pin = pin_name(pin)),
        Amendment::RemovePins => message!("fix-remove-pins", first),
        Amendment::RemoveFaultyPins(count) => message!("fix-remove-faulty-pins", first, count),
        Amendment::MovePin { pin, step } => {
            message!("fix-move-pin", first, square = pin.square(), step = Step(step))
        }
        Amendment::Open => message!("fix-open", first),
        Amendment::End(square) => message!("fix-end", first, square),
        Amendment::AnyEnd => message!("fix-any-end", first),
        Amendment::Start(square) => message!("fix-start", first, square),
        Amendment::AnyStart => message!("fix-any-start", first),
        Amendment::FillHole(square) => message!("fix-fill-hole", first, square),
        Amendment::MoveHole { from, to } => message!("fix-move-hole", first, from, to),
        Amendment::FillHoles => message!("fix-fill-holes", first),
        Amendment::CutHole(square) => message!("fix-cut-hole", first, square),
        Amendment::CutImages(count) => message!("fix-cut-images", first, count),
        Amendment::Size(size) => message!("fix-size", first, size),
        Amendment::DropSymmetry => message!("fix-drop-symmetry", first),
    }
}
