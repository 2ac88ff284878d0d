//! The Play tab's questions to the solver.

use serde::{Deserialize, Serialize};

use super::reporter::Clock;
use crate::model::{Answer, Index, Problem, Reason, ReasonKind};
use crate::solver::{Solver, Starts};

/// How long a player will wait for one verdict.
const PATIENCE_MILLISECONDS: f64 = 5_000.0;
/// How long one position gets, when several are to be tried.
const GLANCE_MILLISECONDS: f64 = 700.0;

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayTask {
    /// A tour that begins with the path, or from any start if that is empty.
    Advise(Problem),
    /// A tour that keeps as much of the path as can be kept.
    Rescue(Problem),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayReply {
    /// It travels beside the reply.
    Tour,
    None(Reason),
    Unknown,
}

pub(super) fn run(
    task: PlayTask,
    path: Vec<Index>,
    clock: &mut impl Clock,
) -> (PlayReply, Vec<Index>) {
    let answer = match task {
        PlayTask::Advise(rules) => advise(&rules, path, clock),
        PlayTask::Rescue(rules) => rescue(&rules, &path, clock),
    };
    match answer {
        Answer::Tour(tour) => (PlayReply::Tour, tour.path().to_vec()),
        Answer::None(reason) => (PlayReply::None(reason), Vec::new()),
        Answer::Unknown => (PlayReply::Unknown, Vec::new()),
    }
}

/// A tour that begins with `moves`. With none made yet, a tour from whichever start has one.
fn advise(rules: &Problem, moves: Vec<Index>, clock: &mut impl Clock) -> Answer {
    if !moves.is_empty() {
        return clock
            .drive(&mut Solver::finishing(rules.clone(), moves), PATIENCE_MILLISECONDS)
            .unwrap_or(Answer::Unknown);
    }
    let any_start_serves = rules.is_closed() && rules.pins().is_empty() && rules.end().is_none();
    if rules.pinned_start().is_some() || any_start_serves {
        return clock
            .drive(&mut Solver::new(rules.clone()), PATIENCE_MILLISECONDS)
            .unwrap_or(Answer::Unknown);
    }
    let (starts, size) = (Starts::new(rules), rules.size());
    let squares = (0..size.area()).map(|index| size.square(index));
    let mut is_proven = true;
    for start in squares.filter(|&square| starts.allows(square)) {
        let Ok(problem) = rules.clone().with_start(start) else { continue };
        match glance(Solver::new(problem), rules, clock) {
            tour @ Answer::Tour(_) => return tour,
            _ if clock.elapsed() >= PATIENCE_MILLISECONDS => return Answer::Unknown,
            answer => is_proven &= answer != Answer::Unknown,
        }
    }
    let reason = Reason::new(ReasonKind::Exhausted, "No square of this board starts a tour.");
    if is_proven { Answer::None(reason) } else { Answer::Unknown }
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
