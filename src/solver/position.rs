//! A question, and the moves already made towards it.

use crate::model::{Index, Pin, Problem, Size, Square};

/// Where a tour may stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Anywhere,
    At(Index),
    /// A knight's move from this square, which is the start of a closed tour.
    Beside(Index),
}

#[derive(Clone)]
pub(super) struct Position {
    pub problem: Problem,
    /// A legal path from the start, which is always in it.
    pub moves: Vec<Index>,
}

impl Position {
    pub fn at_start(problem: Problem) -> Self {
        let start = problem.size().index(problem.start());
        Self::after(problem, vec![start])
    }

    /// The first of `moves` becomes the start.
    pub fn after(problem: Problem, moves: Vec<Index>) -> Self {
        let start = problem.size().square(moves[0]);
        Self { problem: problem.clone().with_start(start).unwrap_or(problem), moves }
    }

    /// The same position with no pins. One on the last step stays as the end, if `keeps_last`.
    pub fn without_pins(&self, keeps_last: bool) -> Self {
        let end = if keeps_last { self.last_square() } else { self.problem.end() };
        let problem = self.problem.clone().with_pins([]).and_then(|it| it.with_end(end));
        Self {
            problem: problem.unwrap_or_else(|_| self.problem.clone()),
            moves: self.moves.clone(),
        }
    }

    pub fn size(&self) -> Size {
        self.problem.size()
    }

    /// How many steps a whole tour has.
    pub fn steps(&self) -> u32 {
        self.problem.board().square_count()
    }

    pub fn is_at_start(&self) -> bool {
        self.moves.len() == 1
    }

    /// The step and square of the knight.
    pub fn knight(&self) -> Pin {
        Pin::new(self.moves.len() as u32, self.size().square(self.moves[self.moves.len() - 1]))
    }

    /// The chosen end, or the square that the last step is pinned to.
    pub fn last_square(&self) -> Option<Square> {
        let last = self.problem.required_steps().last();
        last.filter(|pin| pin.step() == self.steps()).map(|pin| pin.square())
    }

    /// A closed tour with a chosen end counts as ending there: the proofs see to it that the end
    /// is beside the start.
    pub fn ending(&self) -> Ending {
        match self.last_square() {
            Some(end) => Ending::At(self.size().index(end)),
            None if self.problem.is_closed() => Ending::Beside(self.moves[0]),
            None => Ending::Anywhere,
        }
    }

    /// The pins that are still to be met before the last step.
    pub fn inner_pins(&self) -> &[Pin] {
        let pins = self.pins_ahead();
        &pins[..pins.partition_point(|pin| pin.step() < self.steps())]
    }

    /// The pins that are still to be met.
    pub fn pins_ahead(&self) -> &[Pin] {
        let pins = self.problem.pins();
        &pins[pins.partition_point(|pin| pin.step() as usize <= self.moves.len())..]
    }
}
