//! Questions that leave the start open. "No tour" then means from no start at all.

use std::collections::BTreeSet;

use super::pipeline::Finding;
use super::variant::tour_from_start;
use crate::effort::{Effort, Meter, Task};
use crate::model::{Index, Pin, Problem, Reason, ReasonKind, Square};
use crate::solver::proof::{self, Proof, Starts, first_few};

/// A tour from [`Problem::start`] if there is one, and otherwise from any start that has one.
pub async fn tour_from_any_start(problem: &Problem, meter: &Meter) -> Finding {
    if let Some(reason) = proof::by_counting_from_any_start(problem) {
        return Err(reason);
    }
    let reason = match tour_from_start(problem.clone(), meter).await {
        Ok(tour) => return Ok(tour),
        Err(reason) => reason,
    };
    let anchor = problem.required_steps().last();
    if problem.is_closed() && anchor.is_none() {
        return Err(reason.after(Proof::AnyStartOfLoop { start: problem.start() }));
    }
    let mut trials = Trials::new(problem, meter);
    trials.note_failure(problem.start(), &reason);
    // Most often only the colour was wrong. A tour found forwards also has the shorter link.
    if let Some(tour) = trials.try_next(1).await {
        return Ok(tour);
    }
    if let Some(reason) = proof::by_board(problem, meter).await {
        return Err(reason);
    }
    match anchor {
        Some(anchor) if problem.is_closed() || anchor.step() == problem.board().square_count() => {
            backwards_from(anchor, problem, meter).await
        }
        _ => trials.try_all().await,
    }
}

/// Settles every start at once, by going backwards from a step whose square is known. That is the
/// last step, or any step of a closed tour.
async fn backwards_from(anchor: Pin, problem: &Problem, meter: &Meter) -> Finding {
    let steps = problem.board().square_count();
    let mirrored =
        |pin: Pin| Pin::new((anchor.step() + steps - pin.step()) % steps + 1, pin.square());
    let pins = problem.required_steps().map(mirrored);
    let backwards = problem.clone().with_end(None).and_then(|it| it.with_pins(pins));
    // The anchor is now the pin on step 1, and so the start.
    match tour_from_start(backwards.unwrap_or_else(|_| problem.clone()), meter).await {
        Ok(mut path) => {
            path.reverse();
            path.rotate_right((anchor.step() % steps) as usize);
            Ok(path)
        }
        Err(reason) if problem.pins().is_empty() => {
            Err(reason.after(Proof::Backwards { end: anchor.square() }))
        }
        Err(_) => Err(every_start_failed(problem)),
    }
}

fn every_start_failed(problem: &Problem) -> Reason {
    let proof = Proof::ExhaustedFromEveryStart { pins: !problem.pins().is_empty() };
    Reason::new(ReasonKind::Exhausted, proof).marking(problem.pins().iter().map(|pin| pin.square()))
}

/// Tries starts one at a time.
struct Trials<'a> {
    problem: &'a Problem,
    meter: &'a Meter,
    starts: Starts,
    failed: BTreeSet<Square>,
    /// If there is any tour, one starts on one of these.
    enough: Option<Vec<Square>>,
    patience: Effort,
}

impl<'a> Trials<'a> {
    fn new(problem: &'a Problem, meter: &'a Meter) -> Self {
        let patience = 50_000 + 200 * Effort::from(problem.size().area());
        let (starts, failed) = (Starts::new(problem), BTreeSet::new());
        Self { problem, meter, starts, failed, enough: None, patience }
    }

    /// Gives the starts ever more effort, so that a hard one does not hide an easy one.
    async fn try_all(mut self) -> Finding {
        while self.next_open(0).await.is_some() {
            if let Some(tour) = self.try_next(usize::MAX).await {
                return Ok(tour);
            }
            self.patience = self.patience.saturating_mul(2);
        }
        let Some(enough) = self.enough else { return Err(every_start_failed(self.problem)) };
        let proof = Proof::NoStartAmong { squares: first_few(&enough, enough.len()) };
        Err(Reason::new(ReasonKind::Exits, proof).marking(enough))
    }

    /// Tries the first `count` starts that are still open.
    async fn try_next(&mut self, count: usize) -> Option<Vec<Index>> {
        let mut first = 0;
        for _ in 0..count {
            let start = self.next_open(first).await?;
            first = self.problem.size().index(start) + 1;
            let problem = self.problem.clone().with_start(start).ok()?;
            let mut task = Task::new(|meter| async move { tour_from_start(problem, &meter).await });
            match self.meter.run(&mut task, self.patience).await {
                Some(Ok(tour)) => return Some(tour),
                Some(Err(reason)) => self.note_failure(start, &reason),
                None => {}
            }
        }
        None
    }

    /// The first start from `first` on, in reading order, that is not ruled out.
    async fn next_open(&self, first: Index) -> Option<Square> {
        let size = self.problem.size();
        let is_open =
            |square: &Square| !self.failed.contains(square) && self.starts.allows(*square);
        if let Some(enough) = &self.enough {
            self.meter.spend(enough.len()).await;
            let later = enough.iter().copied().filter(|&square| size.index(square) >= first);
            return later.filter(is_open).min_by_key(|&square| size.index(square));
        }
        for square in (first..size.area()).map(|index| size.square(index)) {
            self.meter.spend(2).await;
            if is_open(&square) {
                return Some(square);
            }
        }
        None
    }

    /// A failure often shows where a tour must have an end. With no pins, that may be its start.
    fn note_failure(&mut self, start: Square, reason: &Reason) {
        self.failed.insert(start);
        self.meter.add(16 * reason.squares().len());
        if self.problem.required_steps().next().is_none() {
            let found = proof::squares_with_an_end(self.problem.board(), reason.squares());
            self.enough = self.enough.take().into_iter().chain(found).min_by_key(Vec::len);
        }
    }
}
