//! The words for an offered fix. They name every change that it makes.

use crate::solver::{Change, Suggestion};
use crate::state::question::wording::pin_name;

pub(super) fn label(suggestion: &Suggestion, from_zero: bool) -> String {
    let words = suggestion.changes.iter().map(|&change| words(change, from_zero));
    let mut label = words.collect::<Vec<_>>().join(" and ");
    label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    label
}

fn words(change: Change, from_zero: bool) -> String {
    match change {
        Change::RemovePin(pin) => format!("remove the pin {}", pin_name(pin, from_zero)),
        Change::RemovePins => "remove the pins".into(),
        Change::Open => "look for an open tour".into(),
        Change::End(square) => format!("end on {square}"),
        Change::AnyEnd => "end anywhere".into(),
        Change::Start(square) => format!("start on {square}"),
        Change::AnyStart => "start anywhere".into(),
        Change::FillHole(square) => format!("fill the hole {square}"),
        Change::MoveHole { from, to } => format!("move the hole {from} to {to}"),
        Change::FillHoles => "fill the holes".into(),
        Change::Size(size) => format!("use {size}"),
        Change::DropSymmetry => "drop the symmetry".into(),
    }
}
