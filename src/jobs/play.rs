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
    /// About the game whose moves travel beside it. With `surveys`, first whether it is hopeless.
    Coach {
        question: Problem,
        goal: CoachGoal,
        surveys: bool,
    },
    Puzzles(Vec<Name>),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum CoachGoal {
    Nothing,
    /// A tour that begins with the moves, and goes on by one of these squares if it can.
    Finish {
        preferred: Vec<Index>,
    },
    /// A tour that keeps as many of the moves as can be kept.
    Rescue,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum PlayReply {
    /// It travels beside the reply.
    Tour,
    None(Reason),
    Hopeless(Hopeless),
    Unknown,
    /// Each one's board and clues.
    Puzzles(Vec<(Name, Problem)>),
}

/// The rules allow no tour from any start.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hopeless {
    pub reason: Reason,
}

pub(super) fn run(
    task: PlayTask,
    path: Vec<Index>,
    clock: &mut impl Clock,
) -> (PlayReply, Vec<Index>) {
    match task {
        PlayTask::Coach { question, goal, surveys } => coach(&question, goal, surveys, path, clock),
        PlayTask::Puzzles(names) => {
            let made = |name| (name, Puzzle::named(name).problem().clone());
            (PlayReply::Puzzles(names.into_iter().map(made).collect()), Vec::new())
        }
    }
}

fn coach(
    question: &Problem,
    goal: CoachGoal,
    surveys: bool,
    moves: Vec<Index>,
    clock: &mut impl Clock,
) -> (PlayReply, Vec<Index>) {
    let rules = question.clone().with_any_start();
    let surveyed = if surveys { survey(&rules, clock) } else { Answer::Unknown };
    let answer = match (surveyed, goal) {
        (Answer::None(reason), _) => return (PlayReply::Hopeless(Hopeless { reason }), Vec::new()),
        (answer, CoachGoal::Nothing) => answer,
        (_, CoachGoal::Finish { preferred }) => finish_by(question, &moves, &preferred, clock)
            .unwrap_or_else(|| advise(question, moves, clock)),
        (_, CoachGoal::Rescue) => rescue(question, &moves, clock),
    };
    match answer {
        Answer::Tour(tour) => (PlayReply::Tour, tour.path().to_vec()),
        Answer::None(reason) => (PlayReply::None(reason), Vec::new()),
        Answer::Unknown => (PlayReply::Unknown, Vec::new()),
    }
}

/// A tour that goes on from `moves` by one of these squares, if one is soon found.
fn finish_by(
    question: &Problem,
    moves: &[Index],
    squares: &[Index],
    clock: &mut impl Clock,
) -> Option<Answer> {
    squares.iter().filter(|_| !moves.is_empty()).find_map(|&next| {
        let has_time = clock.elapsed() < PATIENCE_MILLISECONDS / 2.0;
        let solver =
            has_time.then(|| Solver::finishing(question.clone(), [moves, &[next]].concat()));
        Some(glance(solver?, question, clock)).filter(|it| matches!(it, Answer::Tour(_)))
    })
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
