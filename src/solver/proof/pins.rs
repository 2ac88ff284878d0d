//! Steps that must be on given squares: the start, the pins, the end and the moves made.

use super::colour::{self, ALTERNATES};
use crate::model::words::counted;
use crate::model::{Index, Pin, Problem, Reason, ReasonKind, Square};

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

fn pin_reason(squares: [Square; 2], text: impl Fn(fn(u32) -> u32) -> String) -> Reason {
    let count = if squares[0] == squares[1] { 1 } else { 2 };
    Reason::naming_steps(ReasonKind::Pin, text).marking(squares.into_iter().take(count))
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
            return Some(pin_reason([before.square(), square], |shown| {
                format!("Step {} cannot be on both {} and {square}.", shown(step), before.square())
            }));
        }
        if let Some(&made) = moves.get(step as usize - 1) {
            let made = size.square(made);
            if made != square {
                return Some(pin_reason([square, made], |shown| {
                    format!("Step {} must be on {square}, but it is on {made}.", shown(step))
                }));
            }
        } else if let Some(index) = take(size.index(square)) {
            let pinned = required.iter().find(|other| other.square() == square);
            let made = (1..).zip(moves).find(|&(_, &made)| made == index);
            let earlier = made.map(|(step, _)| step).or(pinned.map(|other| other.step()))?;
            return Some(pin_reason([square, square], |shown| {
                format!(
                    "A tour visits each square once, so {square} cannot be both step {} and step {}.",
                    shown(earlier),
                    shown(step)
                )
            }));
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
    let reason = Reason::naming_steps(kind, |shown| {
        let earlier = shown(from.step());
        let step = match to.step() {
            step if step > steps => "the return to the start".into(),
            step if step == steps => format!("the last step, {},", shown(step)),
            step => format!("step {}", shown(step)),
        };
        if is_wrong_colour {
            format!(
                "{ALTERNATES}. Step {earlier} is on {here}, a {} square, so {step} is on a {} \
                 square. {there} is {}.",
                colour::name(here.is_dark()),
                colour::name(!there.is_dark()),
                colour::name(there.is_dark())
            )
        } else {
            format!(
                "A knight needs at least {} from {here} to {there}, but {step} comes only {} \
                 after step {earlier}.",
                counted(fewest, "move"),
                counted(moves, "move")
            )
        }
    });
    reason.marking([there, here])
}
