//! Picks the tour that a variant number stands for, on boards small enough to have few tours.
//!
//! The number is read in a mixed radix. At each step, the moves that lead to a tour are the
//! digits, and the move of the tour in hand is digit 0. So neighbouring numbers part at the first
//! step that offers a choice, and no two numbers meet until the choices run out.

use super::pipeline::Pipeline;
use crate::model::{Index, Problem};
use crate::solver::cover::Effort;
use crate::solver::position::Position;

/// Larger boards have so many tours that a seed is enough.
pub(super) const MOST_SQUARES: u32 = 150;

/// A move that takes more effort than this to settle is not offered.
const EFFORT_FOR_A_MOVE: Effort = 1_000_000;

/// No further step is looked at after this much effort.
const EFFORT_IN_ALL: Effort = 20_000_000;

pub(super) struct Variant {
    problem: Problem,
    /// The digits still to be read.
    number: u32,
    /// How many steps are settled.
    settled: usize,
    /// Tours that part after the settled steps. The first is the tour in hand.
    tours: Vec<Vec<Index>>,
    untried: Vec<Pipeline>,
    pub effort: Effort,
}

impl Variant {
    /// `tour` is variant 0.
    pub fn new(problem: Problem, tour: Vec<Index>) -> Self {
        let number = problem.variant();
        Self { problem, number, settled: 0, tours: vec![tour], untried: Vec::new(), effort: 0 }
    }

    /// Works a little, and gives the tour once it is chosen.
    pub fn advance(&mut self) -> Option<Vec<Index>> {
        let Some(pipeline) = self.untried.last_mut() else { return self.read_digit() };
        let before = pipeline.effort;
        let outcome = pipeline.advance();
        self.effort += pipeline.effort - before;
        if outcome.is_some() || pipeline.effort > EFFORT_FOR_A_MOVE {
            self.untried.pop();
        }
        self.tours.extend(outcome.and_then(Result::ok));
        None
    }

    fn read_digit(&mut self) -> Option<Vec<Index>> {
        let radix = self.tours.len() as u32;
        let tour = self.tours.swap_remove((self.number % radix) as usize);
        self.number /= radix;
        self.settled += 1;
        self.tours = vec![tour.clone()];
        if self.number == 0 || self.settled >= tour.len() || self.effort > EFFORT_IN_ALL {
            return Some(tour);
        }
        for next in self.problem.board().neighbours(tour[self.settled - 1]) {
            if !tour[..=self.settled].contains(&next) {
                let mut moves = tour[..=self.settled].to_vec();
                moves[self.settled] = next;
                let seed = (self.settled as u64) << 32 | u64::from(next);
                self.untried
                    .push(Pipeline::new(Position { problem: self.problem.clone(), moves }, seed));
            }
        }
        None
    }
}
