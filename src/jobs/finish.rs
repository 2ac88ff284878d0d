//! "Another tour" after the user's own moves: the same beginning, with another finish.

use super::reporter::JobClock;
use crate::model::{Answer, Tour};
use crate::random::Random;
use crate::solver::Solver;

const TRIES: usize = 32;
/// How many random moves lead away from the first finish.
const DETOUR: usize = 3;
/// A try gets one slice for so many squares, and a few besides.
const SQUARES_A_SLICE: usize = 5_000;

/// A finish chosen by the question's variant, or `first` if no other turns up by the deadline.
pub(super) fn another(first: Tour, kept: usize, clock: &impl JobClock, deadline: f64) -> Tour {
    let (problem, path) = (first.problem(), first.path());
    let mut random = Random::new(problem.variant().into());
    let other = (0..TRIES).take_while(|_| clock.elapsed() < deadline).find_map(|failures| {
        // Where the user's moves leave little choice, it may lie further on.
        let mut moves = path[..kept + (path.len() - kept) * failures / (2 * TRIES)].to_vec();
        for _ in 0..DETOUR {
            let exits = problem.board().neighbours(*moves.last()?);
            let exits: Vec<_> = exits.filter(|exit| !moves.contains(exit)).collect();
            moves.push(*exits.get(random.below(exits.len().max(1) as u32) as usize)?);
        }
        let mut solver = Solver::finishing(problem.clone(), moves);
        match (0..4 + path.len() / SQUARES_A_SLICE).find_map(|_| solver.advance())? {
            Answer::Tour(tour) if tour.path() != path => Some(tour),
            _ => None,
        }
    });
    other.unwrap_or(first)
}
