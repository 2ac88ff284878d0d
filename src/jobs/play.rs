//! The Play tab's questions to the solver, and its puzzles.

use serde::{Deserialize, Serialize};

use super::reporter::Clock;
use crate::model::{Answer, Index, Problem, Reason};
use crate::puzzle::{Name, Puzzle};
use crate::solver::{Solver, refute};

/// How long a player will wait for one verdict.
const PATIENCE_MILLISECONDS: f64 = 5_000.0;
/// How long one position gets, when several are to be tried.
const GLANCE_MILLISECONDS: f64 = 700.0;
const MOST_SQUARES_SURVEYED: u32 = 10_000;

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayTask {
    /// A tour that begins with the path, or from any start if that is empty.
    Advise(Problem),
    /// A tour that keeps as much of the path as can be kept.
    Rescue(Problem),
    /// Whether a game with no move yet is hopeless.
    Survey(Problem),
    Puzzle(Name),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayReply {
    /// It travels beside the reply.
    Tour,
    None(Reason),
    Unknown,
    /// The board and the clues.
    Puzzle(Name, Problem),
}

pub(super) fn run(
    task: PlayTask,
    path: Vec<Index>,
    clock: &mut impl Clock,
) -> (PlayReply, Vec<Index>) {
    let answer = match task {
        PlayTask::Advise(rules) => advise(&rules, path, clock),
        PlayTask::Rescue(rules) => rescue(&rules, &path, clock),
        PlayTask::Survey(rules) => survey(&rules, clock),
        PlayTask::Puzzle(name) => {
            return (PlayReply::Puzzle(name, Puzzle::named(name).problem().clone()), Vec::new());
        }
    };
    match answer {
        Answer::Tour(tour) => (PlayReply::Tour, tour.path().to_vec()),
        Answer::None(reason) => (PlayReply::None(reason), Vec::new()),
        Answer::Unknown => (PlayReply::Unknown, Vec::new()),
    }
}

/// A tour that begins with `moves`. With none made yet, a tour from whichever start has one.
fn advise(rules: &Problem, moves: Vec<Index>, clock: &mut impl Clock) -> Answer {
    let mut solver = match moves.is_empty() {
        true => Solver::new(rules.clone()),
        false => Solver::finishing(rules.clone(), moves),
    };
    clock.drive(&mut solver, PATIENCE_MILLISECONDS).unwrap_or(Answer::Unknown)
}

/// Looks for a reason why no start has a tour. Only a small board is worth a search for one.
fn survey(rules: &Problem, clock: &mut impl Clock) -> Answer {
    match refute(rules) {
        Some(reason) => Answer::None(reason),
        None if rules.size().area() > MOST_SQUARES_SURVEYED => Answer::Unknown,
        None => glance(Solver::new(rules.clone()), rules, clock),
    }
}

/// A tour that keeps the longest beginning of `moves` that is found to lead to one.
///
/// A position that cannot be finished has no successor that can, so halving finds it.
fn rescue(rules: &Problem, moves: &[Index], clock: &mut impl Clock) -> Answer {
    let (mut kept, mut too_long) = (0, moves.len() + 1);
    let mut best = Answer::Unknown;
    while kept + 1 < too_long {
        let length = kept.midpoint(too_long);
        match glance(Solver::finishing(rules.clone(), moves[..length].to_vec()), rules, clock) {
            Answer::Tour(tour) => {
                kept =
                    tour.path().iter().zip(moves).take_while(|(plan, made)| plan == made).count();
                best = Answer::Tour(tour);
            }
            answer if kept == 0 => (too_long, best) = (length, answer),
            _ => too_long = length,
        }
    }
    best
}

/// Large boards get longer, since even their easy positions take a while.
fn glance(mut solver: Solver, rules: &Problem, clock: &mut impl Clock) -> Answer {
    let allowance = GLANCE_MILLISECONDS + f64::from(rules.size().area()) / 2_000.0;
    clock.drive(&mut solver, clock.elapsed() + allowance).unwrap_or(Answer::Unknown)
}
