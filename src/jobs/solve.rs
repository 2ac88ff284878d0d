//! Answering a question within a time limit.

use serde::{Deserialize, Serialize};

use super::drafts::Drafts;
use super::finish;
use super::reporter::JobClock;
use crate::format::TourCode;
use crate::model::{Answer, Index, Message, Problem, Reason, Score, Tour, TourError, message};
use crate::solver::{RectangleQuestion, Solver, Suggester, Suggestion};

const SUGGESTING_MILLISECONDS: f64 = 20_000.0;

/// What is known of a tour besides its path.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Found {
    pub code: Option<TourCode>,
    pub score: Option<Score>,
    /// The conditions or the time limit left no room for the style.
    pub is_plain: bool,
    /// How long the solver took, for the benchmark.
    pub milliseconds: u32,
}

impl Found {
    pub(super) fn of(tour: &Tour) -> Self {
        Self { code: None, score: Score::of(tour), is_plain: false, milliseconds: 0 }
    }
}

#[derive(Default)]
pub(super) struct Solving {
    /// A solver that ran out of time, with its question and first moves, for "keep trying".
    paused: Option<(Problem, Vec<Index>, Solver)>,
}

impl Solving {
    /// The answer, which is unknown if time runs out, and whether its tour lacks the style.
    /// `show` is given the best tour so far, while the work on a style goes on.
    pub fn solve<C: JobClock>(
        &mut self,
        problem: &Problem,
        moves: Vec<Index>,
        seconds: u32,
        clock: &mut C,
        show: fn(&mut C, &Tour, Found),
    ) -> Result<(Answer, bool), Message> {
        let paused = self.paused.take().filter(|(it, begun, _)| (it, begun) == (problem, &moves));
        let mut solver = match paused {
            Some((.., solver)) => solver,
            None => Solver::finishing(problem.clone(), moves.clone()),
        };
        let deadline = f64::from(seconds) * 1000.0;
        // The first tour in the style does not wait for its turn after the plain one.
        let mut drafts = [Drafts::default(), Drafts::default()];
        let answer = clock.drive_watching(&mut solver, deadline, |clock, solver| {
            let is_plain = !solver.has_style();
            if let Some(tour) = solver.tour_in_hand()
                && drafts[usize::from(is_plain)].is_due(tour, clock.elapsed())
            {
                show(clock, tour, Found { is_plain, ..Found::of(tour) });
            }
        });
        let is_plain = !solver.has_style();
        let answer = match answer.or_else(|| solver.tour_in_hand().cloned().map(Answer::Tour)) {
            Some(Answer::Tour(tour)) if !moves.is_empty() && problem.variant() != 0 => {
                Answer::Tour(finish::another(tour, moves.len(), clock, deadline))
            }
            Some(Answer::Unknown) => match solver.fault() {
                Some(fault) => return Err(failed_check(fault)),
                None => Answer::Unknown,
            },
            Some(answer) => answer,
            None => {
                self.paused = Some((problem.clone(), moves, solver));
                Answer::Unknown
            }
        };
        Ok((answer, is_plain))
    }
}

/// It needs no time limit.
pub(super) fn solve_rectangle(
    question: RectangleQuestion,
    clock: &mut impl JobClock,
) -> Result<Answer, Message> {
    let problem = question.problem().clone();
    Ok(match clock.drive(&mut question.solve(), f64::INFINITY) {
        Some(Ok(path)) => {
            Answer::Tour(Tour::from_indices(problem, path).map_err(|it| failed_check(&it))?)
        }
        Some(Err(reason)) => Answer::None(reason),
        None => Answer::Unknown,
    })
}

/// The nearest questions that have a tour, unless they take too long to find.
pub(super) fn suggest(
    problem: &Problem,
    reason: &Reason,
    clock: &mut impl JobClock,
) -> Vec<Suggestion> {
    let deadline = clock.elapsed() + SUGGESTING_MILLISECONDS;
    clock.drive(&mut Suggester::new(problem, reason), deadline).unwrap_or_default()
}

fn failed_check(fault: &TourError) -> Message {
    message!("solve-bug", fault)
}
