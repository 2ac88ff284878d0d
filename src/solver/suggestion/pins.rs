//! Which pins are at fault, and what could be done about them.

use std::collections::BTreeSet;

use super::amendment::Amendment;
use super::options::{Edit, MOST_SUSPECTS, first_few};
use crate::model::{Pin, Problem, Reason};
use crate::solver::proof::is_in_reach;

/// A suggestion names no more pins than this.
const MOST_NAMED: usize = 3;

/// Goes through the pins, and keeps each that a knight could reach in time from the last one kept,
/// and leave in time for the end. Gives the others, each with the step `shift` away if that would do.
pub(super) fn at_fault(problem: &Problem, shift: i32) -> Vec<(Pin, Option<u32>)> {
    let follows = |from: Pin, to: Pin| {
        let moves = to.step().checked_sub(from.step());
        moves.is_some_and(|moves| {
            is_in_reach(from.square(), to.square(), moves)
                && (moves == 0 || from.square() != to.square())
        })
    };
    let steps = problem.board().square_count();
    let mut last = problem.chosen_start().map(|start| Pin::new(1, start));
    // An end that the start cannot reach is no fault of the pins.
    let end = problem.end().map(|end| Pin::new(steps, end));
    let end = end.filter(|&end| last.is_none_or(|start| follows(start, end)));
    let mut taken: BTreeSet<_> = last.iter().map(|start| start.square()).collect();
    let mut keeps = |pin: Pin| {
        let fits = last == Some(pin)
            || last.is_none_or(|last| follows(last, pin))
                && end.is_none_or(|end| follows(pin, end))
                && taken.insert(pin.square());
        last = if fits { Some(pin) } else { last };
        fits
    };
    let mut faults = Vec::new();
    for &pin in problem.pins() {
        if !keeps(pin) {
            let step = pin.step().checked_add_signed(shift).filter(|it| (1..=steps).contains(it));
            faults.push((pin, step.filter(|&step| keeps(Pin::new(step, pin.square())))));
        }
    }
    faults
}

/// The pins that the reason marks, and then the rest.
fn suspects(problem: &Problem, reason: &Reason) -> Vec<Pin> {
    let pins = problem.pins();
    let blamed = reason.squares().iter().take(MOST_SUSPECTS);
    let blamed = blamed.flat_map(|&square| pins.iter().filter(move |pin| pin.square() == square));
    first_few(blamed.chain(pins).copied())
}

/// Removes the pins at fault, or one other, or both, or else all.
pub(super) fn removals(problem: &Problem, reason: &Reason) -> Vec<Edit> {
    let faulty: Vec<Pin> = at_fault(problem, 0).into_iter().map(|(pin, _)| pin).collect();
    let plain: Edit = match faulty.len() {
        count if count > MOST_NAMED => vec![Amendment::RemoveFaultyPins(count as u32)],
        _ => faulty.iter().copied().map(Amendment::RemovePin).collect(),
    };
    let mut others = suspects(problem, reason);
    others.retain(|pin| !faulty.contains(pin));
    let one_more = |first: &[Amendment], pins: &[Pin]| -> Vec<Edit> {
        pins.iter().map(|&pin| [first, &[Amendment::RemovePin(pin)]].concat()).collect()
    };
    let mut edits = Vec::new();
    // To remove every pin has a shorter name.
    let is_some = |count| count == 1 || count < problem.pins().len();
    if !faulty.is_empty() && is_some(faulty.len()) {
        edits.push(plain.clone());
    }
    edits.extend(one_more(&[], &others));
    if is_some(faulty.len().max(1) + 1) && !faulty.is_empty() {
        edits.extend(one_more(&plain, &others));
    } else if is_some(2) {
        for (place, &pin) in others.iter().enumerate() {
            edits.extend(one_more(&[Amendment::RemovePin(pin)], &others[..place]));
        }
    }
    edits.extend((problem.pins().len() > 1).then(|| vec![Amendment::RemovePins]));
    edits
}

/// Moves the pins at fault by a step, or else one pin to the nearest step of its own colour.
pub(super) fn shifts(problem: &Problem, reason: &Reason) -> Vec<Edit> {
    let all_moved = |shift| {
        let faults = at_fault(problem, shift);
        let moved = faults.iter().map(|&(pin, step)| Some(Amendment::MovePin { pin, step: step? }));
        (1..=MOST_NAMED).contains(&faults.len()).then(|| moved.collect::<Option<Edit>>())?
    };
    let one_moved = |pin: Pin| {
        let steps = [2, -2].map(|shift| pin.step().checked_add_signed(shift).filter(|&it| it > 0));
        steps.into_iter().flatten().map(move |step| vec![Amendment::MovePin { pin, step }])
    };
    let suspects = suspects(problem, reason).into_iter().take(MOST_NAMED);
    [1, -1, 3, -3].into_iter().filter_map(all_moved).chain(suspects.flat_map(one_moved)).collect()
}
