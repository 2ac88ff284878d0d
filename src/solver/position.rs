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
        Self { moves: vec![problem.size().index(problem.start())], problem }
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
        let last_pin = self.problem.pins().last().filter(|pin| pin.step() == self.steps());
        self.problem.end().or(last_pin.map(|pin| pin.square()))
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

    /// The pins that are still to be met.
    pub fn pins_ahead(&self) -> &[Pin] {
        let pins = self.problem.pins();
        &pins[pins.partition_point(|pin| pin.step() as usize <= self.moves.len())..]
    }
}
