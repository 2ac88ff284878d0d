//! Listing every tour of a question.
//!
//! The starts are taken one at a time. For each, the solver proves that it has no tour, or finds
//! the one from which a backtracking search sets out.

mod ordered;

use std::task::Poll;

use crate::effort::{Activity, Meter, SLICE, Stream};
use crate::model::{Answer, Index, Pin, Problem, Reason, Style, Symmetry, Tour, TourError};
use crate::solver::{Enumerator, Finish, Solver, Starts};
use crate::textbook::MoveOrder;

/// How many moves are tried between two reports of progress, and the effort of each.
const STEPS: u32 = 20_000;
const EFFORT_FOR_A_STEP: usize = 4;
/// The search goes on unguided if the solver takes more slices than this, plus one for each
/// thousand squares.
const MOST_SOLVER_SLICES: u32 = 2_000;

/// How a list ends: with the proof that it is empty, if there is one, or at a path that is no tour.
pub(super) type Ending = Result<Option<Reason>, TourError>;

/// Every tour of a question, each once, in memory that does not grow with their number.
///
/// They are the tours that [`Counter::of`](super::Counter::of) counts. So a closed tour comes in
/// one numbering only, and a question that leaves the start open has the tours from every start.
///
/// ```
/// use knights_tour::{Board, Problem, Size, Tours};
///
/// let problem = Problem::from(Board::new(Size::new(5, 5)?));
/// assert_eq!(Tours::of(problem.clone()).count(), 304);
/// assert_eq!(Tours::of(problem.with_any_start()).count(), 1728);
/// # Ok::<(), knights_tour::SizeError>(())
/// ```
pub struct Tours {
    stream: Stream<Tour, Ending>,
    /// Whether a slice has been done since the last [`Poll::Pending`].
    has_worked: bool,
}

impl Tours {
    /// Prepares to list the tours of `problem`. Its style and its variant play no part.
    pub fn of(problem: Problem) -> Self {
        Self::from_listing(Listing::new(problem))
    }

    /// The same tours, as backtracking would meet them if it tried the leaps in this order.
    pub fn in_order(problem: Problem, order: MoveOrder) -> Self {
        Self::from_listing(Listing { order: Some(order), ..Listing::new(problem) })
    }

    fn from_listing(listing: Listing) -> Self {
        let stream = Stream::new(|finds, meter| async move {
            listing.run(&mut |tour| finds.push(tour), &meter).await
        });
        Self { stream, has_worked: false }
    }

    /// The same as [`Iterator::next`], but it gives [`Poll::Pending`] every few milliseconds.
    /// At the end, [`Tours::fault`] says whether the list is whole.
    pub fn advance(&mut self) -> Poll<Option<Tour>> {
        if !std::mem::replace(&mut self.has_worked, true) {
            self.stream.advance_by(SLICE);
        }
        match self.stream.take() {
            None if self.stream.result().is_none() => {
                self.has_worked = false;
                Poll::Pending
            }
            tour => Poll::Ready(tour),
        }
    }

    /// Why the list is empty, where the solver proved that.
    pub fn refusal(&self) -> Option<&Reason> {
        self.stream.result()?.as_ref().ok()?.as_ref()
    }

    /// Why the list was cut short: a path failed the final check. That is a bug in the search.
    pub fn fault(&self) -> Option<&TourError> {
        self.stream.result()?.as_ref().err()
    }

    /// A rough measure of how much is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.stream.progress().fraction().map_or(0.0, f64::from)
    }
}

impl Iterator for Tours {
    type Item = Tour;

    /// # Panics
    ///
    /// At a [`Tours::fault`], so that a list which is cut short never passes for a whole one.
    fn next(&mut self) -> Option<Tour> {
        loop {
            if let Poll::Ready(tour) = self.advance() {
                assert!(tour.is_some() || self.fault().is_none(), "{:?}", self.fault());
                return tour;
            }
        }
    }
}

pub(super) type Visit<'a> = &'a mut (dyn FnMut(Tour) + Send + Sync);

/// The search for every tour of a question.
pub(super) struct Listing {
    /// What each path is checked against.
    problem: Problem,
    /// What is searched for: the same question, or its loops numbered from another step.
    anchored: Problem,
    /// How many steps later than in `anchored` each square comes.
    shift: usize,
    order: Option<MoveOrder>,
}

impl Listing {
    pub fn new(problem: Problem) -> Self {
        let plain = problem.clone().with_style(Style::default()).with_variant(0);
        let (anchored, shift) = anchor(&plain).unwrap_or((plain, 0));
        Self { problem, anchored, shift, order: None }
    }

    pub async fn run(&self, visit: Visit<'_>, meter: &Meter) -> Ending {
        if let Some(order) = self.order {
            return self.run_in_order(order, visit, meter).await;
        }
        let (size, is_only_start) = (self.problem.size(), self.anchored.chosen_start().is_some());
        let starts = if is_only_start { 1 } else { size.area() + 1 };
        // The start that the solver chooses is searched first, and passed over in its turn.
        let first = match solve(&self.anchored, meter).await? {
            // A reason would name the steps as they are shifted.
            Answer::None(reason) => return Ok((self.shift == 0).then_some(reason)),
            Answer::Tour(guide) => Some((guide.problem().clone(), Some(guide))),
            Answer::Unknown => is_only_start.then(|| (self.anchored.clone(), None)),
        };
        let first_start = first.as_ref().map(|(question, _)| question.start());
        if let Some((question, guide)) = first {
            self.search(&question, guide, (0, starts), visit, meter).await?;
        }
        let allowed = Starts::new(&self.anchored);
        for place in 1..starts {
            meter.spend(4).await;
            let start = size.square(place - 1);
            if Some(start) != first_start
                && allowed.allows(start)
                && let Ok(question) = self.anchored.clone().with_start(start)
            {
                let guide = match solve(&question, meter).await? {
                    Answer::None(_) => continue,
                    Answer::Tour(guide) => Some(guide),
                    Answer::Unknown => None,
                };
                self.search(&question, guide, (place, starts), visit, meter).await?;
            }
        }
        Ok(None)
    }

    /// Finds every tour from one start, which comes after `done` of all the `starts`.
    async fn search(
        &self,
        question: &Problem,
        guide: Option<Tour>,
        (done, starts): (u32, u32),
        visit: Visit<'_>,
        meter: &Meter,
    ) -> Result<(), TourError> {
        let mut finishes = finishes(question);
        // The first search must be for the kind of tour that the guide is.
        if !guide.as_ref().is_some_and(Tour::is_closed) {
            finishes.reverse();
        }
        let mut guide = guide.map_or(Vec::new(), |tour| tour.path().to_vec());
        for finish in finishes {
            meter.spend(2 * question.size().area() as usize).await;
            let search = Enumerator::new(question, finish, std::mem::take(&mut guide));
            let (Some(mut search), mut steps) = (search, STEPS) else { continue };
            loop {
                match search.advance(&mut steps) {
                    Poll::Ready(None) => break,
                    Poll::Ready(Some(mut path)) => {
                        let effort = EFFORT_FOR_A_STEP * path.len();
                        path.rotate_right(self.shift);
                        visit(Tour::from_indices(self.problem.clone(), path)?);
                        meter.spend(effort).await;
                    }
                    Poll::Pending => {
                        let fraction = (f64::from(done) + search.fraction()) / f64::from(starts);
                        meter.report_fraction(Activity::Counting, fraction as f32);
                        meter.spend(EFFORT_FOR_A_STEP * STEPS as usize).await;
                        steps = STEPS;
                    }
                }
            }
        }
        Ok(())
    }
}

/// The solver's answer, if it comes soon.
async fn solve(question: &Problem, meter: &Meter) -> Result<Answer, TourError> {
    let mut solver = Solver::new(question.clone());
    for _ in 0..MOST_SOLVER_SLICES + question.board().square_count() / 1000 {
        if let Some(answer) = solver.advance() {
            meter.spend(SLICE as usize / 8).await;
            return solver.fault().cloned().map_or(Ok(answer), Err);
        }
        meter.spend(SLICE as usize).await;
    }
    Ok(Answer::Unknown)
}

/// Where the tours from a start may stop. If there are two kinds, the loops come first.
fn finishes(question: &Problem) -> Vec<Finish> {
    let (size, is_tiny) = (question.size(), question.board().square_count() <= 2);
    let Some(symmetry) = question.symmetry().filter(|_| !is_tiny && !question.is_closed()) else {
        return vec![Finish::of(question)];
    };
    // A symmetry can only reverse an open path, and ends that are a move apart make a loop.
    let start = size.index(question.start());
    let is_loose = |&end: &Index| {
        symmetry != Symmetry::QuarterTurn && end != start && !size.is_leap(start, end)
    };
    let open = symmetry.image(size, start).filter(is_loose).map(Finish::At);
    [Finish::Loop].into_iter().chain(open).collect()
}

/// A loop has no start of its own, so a closed question that gives none is numbered from its first
/// required step. Gives that question, and how many steps the numbering moved.
fn anchor(problem: &Problem) -> Option<(Problem, usize)> {
    if !problem.is_closed() || problem.chosen_start().is_some() {
        return None;
    }
    let first = problem.required_steps().next().unwrap_or(Pin::new(1, problem.start()));
    let shift = first.step() - 1;
    let mut anchored = problem.clone().with_start(first.square()).ok()?;
    if shift > 0 {
        let shifted = |pin: Pin| Pin::new(pin.step() - shift, pin.square());
        let pins = problem.required_steps().map(shifted);
        anchored = anchored.with_end(None).ok()?.with_pins(pins).ok()?;
    }
    Some((anchored, shift as usize))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::CountError;
    use crate::count::counter::count_listed;
    use crate::effort::at_once;
    use crate::samples::rectangle;

    /// A search that has lost the end which its paths are checked for.
    fn faulty() -> Listing {
        let listing = Listing::new(rectangle(5, 5).into());
        let problem = listing.problem.clone().with_end("c3".parse().ok()).unwrap();
        Listing { problem, ..listing }
    }

    #[test]
    fn a_path_that_fails_its_check_is_reported_and_gives_no_count() {
        let mut tours = Tours::from_listing(faulty());
        while tours.advance() != Poll::Ready(None) {}
        let fault = TourError::Missed("25:c3".parse().unwrap());
        assert_eq!(tours.fault(), Some(&fault));
        let count = at_once(async |meter| count_listed(faulty(), meter).await);
        assert_eq!(count, Err(CountError::Fault(fault)));
    }

    #[test]
    #[should_panic(expected = "Missed")]
    fn the_iterator_gives_no_low_count() {
        Tours::from_listing(faulty()).count();
    }
}
