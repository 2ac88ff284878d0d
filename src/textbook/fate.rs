//! How a method fares from one start.

use super::{Method, Search};
use crate::model::{Problem, Square};
use crate::solver::refute;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum StartFate {
    /// A tour, with no move taken back.
    Straight,
    /// A tour, after taking back this many moves.
    Backtracked(u64),
    /// Still searching at the limit. There may be a tour.
    GaveUp,
    /// Proven to have no tour.
    Impossible,
}

/// Runs `method` on the question from `start`, for at most `most_placements`.
pub(crate) fn start_fate(
    problem: &Problem,
    method: Method,
    start: Square,
    most_placements: u64,
) -> StartFate {
    let Ok(problem) = problem.clone().with_start(start) else { return StartFate::Impossible };
    if refute(&problem).is_some() {
        return StartFate::Impossible;
    }
    let mut search = Search::new(problem, method);
    while search.placements() <= most_placements {
        if !search.step() {
            return match search.backtracks() {
                _ if !search.has_tour() => StartFate::Impossible,
                0 => StartFate::Straight,
                backtracks => StartFate::Backtracked(backtracks),
            };
        }
    }
    StartFate::GaveUp
}
