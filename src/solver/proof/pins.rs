//! Steps that must be on given squares: the start, the pins, the end and the moves made.

use super::Proof;
use crate::model::{Index, Pin, Problem, Reason, ReasonKind, Square, Step, message};

/// The start if it is chosen, the pins and the end, by step.
pub fn requirements(problem: &Problem) -> Vec<Pin> {
    let start = problem.chosen_start().map(|start| Pin::new(1, start));
    start.into_iter().chain(problem.required_steps()).collect()
}

/// Whether a knight could go from one square to the other in exactly this many moves, if it were
/// free to repeat squares.
pub fn is_in_reach(from: Square, to: Square, moves: u32) -> bool {
    moves.checked_sub(from.fewest_moves(to)).is_some_and(|spare| spare % 2 == 0)
}

/// One step on two squares, or one square at two steps.
pub fn clash(problem: &Problem, moves: &[Index]) -> Option<Reason> {
    let size = problem.size();
    let mut required = requirements(problem);
    required.dedup();
    // The squares of the steps so far.
    let mut taken =
        vec![0u8; if required.len() > 1 { size.area().div_ceil(8) as usize } else { 0 }];
    let mut take = |index: Index| {
        let (byte, bit) = (taken.get_mut(index as usize / 8)?, 1 << (index % 8));
        (std::mem::replace(byte, *byte | bit) & bit != 0).then_some(index)
    };
    moves.iter().for_each(|&index| _ = take(index));

    for (place, pin) in required.iter().enumerate() {
        let (step, square) = (pin.step(), pin.square());
        if let Some(before) = required[..place].last().filter(|before| before.step() == step) {
            let (step, one) = (Step(step), before.square());
            let proof = Proof::StepOnTwoSquares { step, one, other: square };
            return Some(Reason::new(ReasonKind::Pin, proof).marking([one, square]));
        }
        if let Some(&made) = moves.get(step as usize - 1) {
            let made = size.square(made);
            if made != square {
                let proof = Proof::PinMissed { step: Step(step), square, made };
                return Some(Reason::new(ReasonKind::Pin, proof).marking([square, made]));
            }
        } else if let Some(index) = take(size.index(square)) {
            let pinned = required.iter().find(|other| other.square() == square);
            let made = (1..).zip(moves).find(|&(_, &made)| made == index);
            let earlier = made.map(|(step, _)| step).or(pinned.map(|other| other.step()))?;
            let proof =
                Proof::SquareAtTwoSteps { square, earlier: Step(earlier), step: Step(step) };
            return Some(Reason::new(ReasonKind::Pin, proof).marking([square]));
        }
    }
    None
}

/// A required square that is on the wrong colour, or too far from the one before it.
pub fn out_of_reach(problem: &Problem, moves: &[Index]) -> Option<Reason> {
    let required = requirements(problem);
    let knight = moves.last().map(|&at| Pin::new(moves.len() as u32, problem.size().square(at)));
    let mut from = knight.or(required.first().copied())?;
    let ahead = &required[required.partition_point(|pin| pin.step() <= from.step())..];
    let start = problem.chosen_start().filter(|_| problem.is_closed());
    let closing = start.map(|start| Pin::new(problem.board().square_count() + 1, start));
    for to in ahead.iter().copied().chain(closing) {
        if !is_in_reach(from.square(), to.square(), to.step() - from.step()) {
            return Some(why_out_of_reach(problem, from, to));
        }
        from = to;
    }
    None
}

/// `to` may be the step after the last, on which a closed tour returns.
fn why_out_of_reach(problem: &Problem, from: Pin, to: Pin) -> Reason {
    let (here, there, moves) = (from.square(), to.square(), to.step() - from.step());
    let (fewest, steps) = (here.fewest_moves(there), problem.board().square_count());
    let is_wrong_colour = (fewest + moves) % 2 == 1;
    let blames_colour = is_wrong_colour && !problem.pins().contains(&to);
    let kind = if blames_colour { ReasonKind::Colour } else { ReasonKind::Pin };
    let earlier = Step(from.step());
    let later = match to.step() {
        step if step > steps => message!("proof-later-return"),
        step if step == steps => message!("proof-later-last", step = Step(step)),
        step => message!("proof-later-step", step = Step(step)),
    };
    let reason = if is_wrong_colour {
        let (from_dark, dark) = (here.is_dark(), !there.is_dark());
        Reason::new(kind, Proof::Alternation)
            .then(Proof::ColourAfter { earlier, from: here, from_dark, later, dark })
            .then(Proof::ColourOfSquare { square: there, dark: !dark })
    } else {
        Reason::new(kind, Proof::TooFar { from: here, to: there, fewest, earlier, later, moves })
    };
    reason.marking([there, here])
}
