//! A knight changes colour on every move, so the colours of a tour take turns.

use super::Proof;
use crate::model::{Board, Pin, Problem, Reason, ReasonKind, Step};

/// How many squares a board has of each colour.
#[derive(Clone, Copy)]
pub struct Colours {
    dark: u32,
    light: u32,
}

impl Colours {
    pub fn of(board: &Board) -> Self {
        let dark_holes = board.holes().filter(|hole| hole.is_dark()).count() as u32;
        let dark = board.size().area().div_ceil(2) - dark_holes;
        Self { dark, light: board.square_count() - dark }
    }

    /// Whether any tour of this kind can alternate between them.
    pub fn allow_a_tour(self, closed: bool) -> bool {
        self.dark.abs_diff(self.light) <= u32::from(!closed)
    }

    /// Whether a tour that the counts allow can begin, and so end, on this colour.
    pub fn allow_start(self, is_dark: bool) -> bool {
        self.dark == self.light || is_dark == (self.dark > self.light)
    }
}

pub fn counts(problem: &Problem) -> Option<Reason> {
    let (colours, steps) = (Colours::of(problem.board()), problem.board().square_count());
    let start = problem.chosen_start().map(|start| Pin::new(1, start));
    // Later steps are measured against the start, if there is one.
    let first = start.or_else(|| problem.required_steps().next());
    let misfit =
        first.filter(|pin| !colours.allow_start(pin.square().is_dark() == (pin.step() % 2 == 1)));
    let Colours { dark, light } = colours;
    let reason = |proof| Reason::new(ReasonKind::Colour, Proof::Alternation).then(proof);
    if !colours.allow_a_tour(false) {
        return Some(reason(Proof::ColoursDiffer { dark, light }));
    } else if !colours.allow_a_tour(problem.is_closed()) {
        return Some(reason(Proof::ColoursUnequal { dark, light }));
    }
    let (step, square) = misfit.map(|pin| (pin.step(), pin.square()))?;
    let ends_dark = colours.allow_start(true);
    let mut reason = reason(Proof::ColourOfEnds { dark, light, ends_dark });
    if step != 1 && step != steps {
        let due = Proof::ColourOfStep { step: Step(step), dark: !square.is_dark() };
        reason = reason.then(due).of_kind(ReasonKind::Pin);
    }
    Some(reason.then(Proof::ColourOfSquare { square, dark: square.is_dark() }).marking([square]))
}
