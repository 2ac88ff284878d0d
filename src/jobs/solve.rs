//! Answering a question within a time limit.

use serde::{Deserialize, Serialize};

use super::reporter::Clock;
use crate::format::TourCode;
use crate::model::{Answer, Index, Problem, Reason, Score, Tour};
use crate::solver::{Solver, Suggester, Suggestion};

const SUGGESTING_MILLISECONDS: f64 = 20_000.0;

/// What is known of a tour besides its path.
#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    pub code: Option<TourCode>,
    /// "812 turns", for a style that counts something.
    pub score: Option<String>,
    /// The conditions or the time limit left no room for the style.
    pub is_plain: bool,
    /// How long the solver took, for the benchmark.
    pub milliseconds: u32,
}

impl Found {
    pub(super) fn of(tour: &Tour) -> Self {
        let score = Score::of(tour).map(|score| score.to_string());
        Self { code: None, score, is_plain: false, milliseconds: 0 }
    }
}

pub(super) enum Solution {
    Tour(Tour, Found),
    None(Reason),
    OutOfTime,
}

#[derive(Default)]
pub(super) struct Solving {
    /// A solver that ran out of time, with its question and first moves, for "keep trying".
    paused: Option<(Problem, Vec<Index>, Solver)>,
}

impl Solving {
    pub fn solve(
        &mut self,
        problem: &Problem,
        moves: Vec<Index>,
        seconds: u32,
        begin: fn(Problem, Vec<Index>) -> Solver,
        clock: &mut impl Clock,
    ) -> Result<Solution, String> {
        let paused = self.paused.take().filter(|(it, begun, _)| (it, begun) == (problem, &moves));
        let mut solver = match paused {
            Some((.., solver)) => solver,
            None => begin(problem.clone(), moves.clone()),
        };
        let answer = clock.drive(&mut solver, f64::from(seconds) * 1000.0);
        Ok(match answer.or_else(|| solver.tour_in_hand().cloned().map(Answer::Tour)) {
            Some(Answer::Tour(tour)) => {
                let (milliseconds, is_plain) =
                    (clock.elapsed() as u32, moves.is_empty() && !solver.has_style());
                let found = Found { milliseconds, is_plain, ..Found::of(&tour) };
                Solution::Tour(tour, found)
            }
            Some(Answer::None(reason)) => Solution::None(reason),
            Some(Answer::Unknown) => return Err(failed_check(&solver)),
            None => {
                self.paused = Some((problem.clone(), moves, solver));
                Solution::OutOfTime
            }
        })
    }
}

/// The nearest questions that have a tour, unless they take too long to find.
pub(super) fn suggest(problem: &Problem, reason: &Reason, clock: &impl Clock) -> Vec<Suggestion> {
    let (mut suggester, deadline) =
        (Suggester::new(problem, reason), clock.elapsed() + SUGGESTING_MILLISECONDS);
    let mut slices = std::iter::repeat_with(|| suggester.advance())
        .take_while(|it| it.is_some() || clock.elapsed() < deadline);
    slices.find_map(|suggestions| suggestions).unwrap_or_default()
}

fn failed_check(solver: &Solver) -> String {
    let cause = solver.fault().map(ToString::to_string).unwrap_or_default();
    format!("the solver's tour failed its final check ({cause}). That is a fault in this program")
}
