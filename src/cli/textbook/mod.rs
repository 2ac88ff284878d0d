//! `solve` by a textbook method.

mod arguments;
mod report;

use std::iter::Peekable;

use crate::cli::Outcome;
use crate::effort::{Work, WorkStatus};
use crate::model::Axes;
use crate::model::message;
use crate::{Answer, Method, MoveOrder, Problem, Reason, Search, Solver, Square, refute};
pub use arguments::MethodArguments;
use arguments::Until;

const STEPS_A_SLICE: u64 = 200_000;

/// A textbook search from the chosen start, or else from the first start that has a tour.
pub struct Textbook {
    problem: Problem,
    method: Method,
    order: MoveOrder,
    until: Option<Until>,
    /// Why the question has no tour, where a search is to run all the same. One start shows it.
    refusal: Option<Reason>,
    starts: Peekable<Box<dyn Iterator<Item = Square>>>,
    attempt: Option<Attempt>,
    /// Set to work once a start has failed, in case they all do.
    prover: Option<Solver>,
    has_failed: bool,
}

/// A search, with the solver taking turns beside it: a proof of "none" spares a hopeless wait.
struct Attempt {
    search: Search,
    prover: Option<Solver>,
}

impl Textbook {
    /// `None` if the flags choose the solver.
    pub fn new(
        problem: &Problem,
        arguments: &MethodArguments,
        axes: Axes,
    ) -> Outcome<Option<Self>> {
        let Some(method) = arguments::method(arguments)? else { return Ok(None) };
        let (order, until) =
            (arguments.order.map(|it| it.read_on(axes)).unwrap_or_default(), arguments.until);
        // A style is the solver's to give, and would only slow its proofs.
        let problem = problem.clone().with_style(Default::default());
        let starts: Box<dyn Iterator<Item = Square>> = match is_start_fixed(&problem) {
            true => Box::new(std::iter::once(problem.start())),
            false => Box::new(order.starts(problem.board().clone())),
        };
        Ok(Some(Self {
            refusal: until.and_then(|_| refute(&problem)),
            problem,
            method,
            order,
            until,
            starts: starts.peekable(),
            attempt: None,
            prover: None,
            has_failed: false,
        }))
    }

    /// The search from the present start, if there is one.
    fn search(&self) -> Option<&Search> {
        Some(&self.attempt.as_ref()?.search)
    }

    /// Does a slice from the present start, or from the next if there is none.
    fn try_start(&mut self) -> Option<Answer> {
        if self.attempt.is_none() {
            let question = self.problem.clone().with_start(self.starts.next()?).ok()?;
            if let Some(reason) = refute(&question).filter(|_| self.refusal.is_none()) {
                return Some(Answer::None(reason));
            }
            let search = Search::with_order(question.clone(), self.method, self.order);
            let prover = self.until.is_none().then(|| Solver::new(question));
            self.attempt = Some(Attempt { search, prover });
        }
        let Attempt { search, prover } = self.attempt.as_mut()?;
        match self.until {
            None | Some(Until::End) => search.advance(STEPS_A_SLICE).or_else(|| disprove(prover)),
            Some(Until::DeadEnd) => advance_until(search, Search::is_stuck),
            Some(Until::Placements(most)) => advance_until(search, |it| it.placements() >= most),
        }
    }
}

/// Does a slice. The answer is "unknown" if the search should stop before it is over.
fn advance_until(search: &mut Search, should_stop: impl Fn(&Search) -> bool) -> Option<Answer> {
    let has_stopped = (0..STEPS_A_SLICE).any(|_| should_stop(search) || !search.step());
    has_stopped.then(|| search.advance(0).unwrap_or(Answer::Unknown))
}

/// Gives a slice to a solver. Only a proof of "none" is of interest.
fn disprove(prover: &mut Option<Solver>) -> Option<Answer> {
    let answer = prover.as_mut()?.advance()?;
    *prover = None;
    matches!(answer, Answer::None(_)).then_some(answer)
}

fn is_start_fixed(problem: &Problem) -> bool {
    problem.chosen_start().or(problem.pinned_start()).is_some()
}

impl Work for Textbook {
    type Result = Answer;

    fn slice(&mut self) -> Option<Answer> {
        if self.attempt.is_none() && self.starts.peek().is_none() {
            // Every start has failed, and only the reason is still to come.
            return self.prover.as_mut().map_or(Some(Answer::Unknown), Solver::advance);
        }
        match self.try_start() {
            Some(Answer::None(reason)) if !is_start_fixed(&self.problem) => {
                if let Some(refusal) = &self.refusal {
                    return Some(Answer::None(reason.then(refusal)));
                }
                if !std::mem::replace(&mut self.has_failed, true) {
                    self.prover = Some(Solver::new(self.problem.clone()));
                }
                // The effort of the last search is kept if the whole question falls with it.
                let may_cut_short = self.until.is_none() || self.attempt.is_some();
                let refusal = may_cut_short.then(|| disprove(&mut self.prover)).flatten();
                if refusal.is_none() {
                    self.attempt = None;
                }
                refusal
            }
            None if self.until.is_none() => disprove(&mut self.prover),
            answer => answer,
        }
    }

    fn status(&self) -> Option<WorkStatus> {
        let activity = self.search().map_or(message!("search-choosing-start"), Search::effort);
        Some(WorkStatus::new(activity, None))
    }
}
