//! How a method fares from one start: the classes of the map of starts.

use super::{Method, MoveOrder, Search};
use crate::model::{Problem, Square, worded};
use crate::solver::refute;

worded! {
    /// How a textbook method fares from a square.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
    pub(crate) enum Grade {
        Straight = "grade-straight",
        Few = "grade-few",
        Many = "grade-many",
        Vast = "grade-vast",
        GaveUp = "grade-gave-up",
        Impossible = "grade-impossible",
    }
}

impl Grade {
    pub const ALL: [Self; 6] =
        [Self::Straight, Self::Few, Self::Many, Self::Vast, Self::GaveUp, Self::Impossible];

    /// Runs a method on the question from `start`, for at most `most_placements`.
    pub fn of_start(
        problem: &Problem,
        (method, order): (Method, MoveOrder),
        start: Square,
        most_placements: u64,
    ) -> Self {
        let problem = problem.clone().with_start(start).ok();
        let Some(problem) = problem.filter(|it| refute(it).is_none()) else {
            return Self::Impossible;
        };
        let mut search = Search::with_order(problem, method, order);
        while search.step() {
            if search.placements() > most_placements {
                return Self::GaveUp;
            }
        }
        match search.backtracks() {
            _ if !search.has_tour() => Self::Impossible,
            0 => Self::Straight,
            1..100 => Self::Few,
            100..10_000 => Self::Many,
            _ => Self::Vast,
        }
    }
}
