//! Which starts are worth a click.

use super::colour::Colours;
use super::pins::is_in_reach;
use super::rectangle;
use crate::model::{Problem, Square};

/// The starts that the counting proofs leave open for a question, whatever its own start.
pub(crate) struct Starts {
    problem: Problem,
    colours: Colours,
    is_hopeless: bool,
    /// The squares that are pinned to later steps, sorted.
    pinned: Vec<u32>,
}

impl Starts {
    /// Takes one pass over the holes and the pins.
    pub fn new(problem: &Problem) -> Self {
        let colours = Colours::of(problem.board());
        let is_hopeless = !colours.allow_a_tour(problem.is_closed())
            || rectangle::whole_board(problem).is_some()
            || problem.end().is_some_and(|end| rectangle::bars_as_an_end(problem, end));
        let later = problem.pins().iter().filter(|pin| pin.step() > 1);
        let mut pinned: Vec<u32> = later.map(|pin| problem.size().index(pin.square())).collect();
        pinned.sort_unstable();
        Self { problem: problem.clone(), colours, is_hopeless, pinned }
    }

    /// `false` is a proof that no tour starts here. `true` promises one if [`Starts::is_exact`].
    pub fn allows(&self, square: Square) -> bool {
        let problem = &self.problem;
        let moves = problem.board().square_count() - 1;
        let reaches_end = |end: Square| {
            is_in_reach(square, end, moves)
                && (end != square || moves == 0)
                && (!problem.is_closed() || end.is_leap_from(square))
        };
        !self.is_hopeless
            && problem.board().contains(square)
            && self.colours.allow_start(square.is_dark())
            && !rectangle::bars_as_an_end(problem, square)
            && problem.end().is_none_or(reaches_end)
            && problem
                .pins()
                .first()
                .is_none_or(|pin| is_in_reach(square, pin.square(), pin.step() - 1))
            && self.pinned.binary_search(&problem.size().index(square)).is_err()
    }

    /// Whether every start that is allowed has a tour.
    pub fn is_exact(&self) -> bool {
        let problem = &self.problem;
        self.is_hopeless
            || problem.board().holes().len() == 0
                && problem.end().is_none()
                && problem.pins().is_empty()
                && problem.symmetry().is_none()
    }
}
