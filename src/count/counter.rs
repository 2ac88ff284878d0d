//! Chooses how to count a question's tours, and adds up the parts.

use super::family::{Ends, families};
use super::graph::Graph;
use super::list::Listing;
use super::sweep::{MOST_BYTES, Order, sweep};
use super::{Count, CountError};
use crate::effort::{Activity, Effort, Meter, SLICE, Task, Work, WorkStatus};
use crate::model::{Board, Problem, ProblemError, Square};
use crate::solver::refute;

/// Ten rows of the longest side. No board this large is narrow enough to finish.
const MOST_SQUARES: u32 = 100_000;
/// Fewer squares may fold into one vertex, or close without making a loop.
const FEWEST_SQUARES_TO_SWEEP: u32 = 5;
/// Listing is given up if this much effort has made no dent in it.
const TRIAL: Effort = 200 * SLICE;
const DENT: f32 = 1e-7;

/// Counts tours, a slice of work at a time.
///
/// ```
/// use knights_tour::{Board, Counter, Size};
///
/// let mut counter = Counter::new(Board::new(Size::new(5, 5)?), None, false);
/// let count = loop {
///     if let Some(result) = counter.advance() {
///         break result?;
///     }
/// };
/// assert_eq!(count.to_string(), "1728");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Counter {
    task: Task<'static, Result<Count, CountError>>,
    result: Option<Result<Count, CountError>>,
    fraction: f32,
}

impl Counter {
    /// Counts directed tours (every numbering), from `start` or from anywhere.
    ///
    /// With `closed` it counts undirected cycles. Each passes through every square, so the start
    /// then makes no difference.
    pub fn new(board: Board, start: Option<Square>, closed: bool) -> Self {
        let problem = Problem::from(board).with_closed(closed).with_any_start();
        Self::within(start.into_iter().try_fold(problem, Problem::with_start), MOST_BYTES)
    }

    /// Counts the tours that answer a question, from every start if it leaves the start open.
    ///
    /// A closed question counts the loops that have a numbering which answers it. Pins are counted
    /// by listing the tours, which is far slower.
    pub fn of(problem: Problem) -> Self {
        Self::within(Ok(problem), MOST_BYTES)
    }

    pub(super) fn within(problem: Result<Problem, ProblemError>, most_bytes: usize) -> Self {
        let task = Task::new(|meter| async move { count(&problem?, most_bytes, &meter).await });
        Self { task, result: None, fraction: 0.0 }
    }

    /// Works for some milliseconds. Gives the result once it is known, and on each later call.
    pub fn advance(&mut self) -> Option<Result<Count, CountError>> {
        if self.result.is_none() {
            self.result = self.task.advance();
            self.fraction = self.fraction.max(self.task.progress().fraction().unwrap_or(0.0));
        }
        self.result.clone()
    }

    /// How much of the work is done, from 0 to 1. The middle of a board takes the longest.
    pub fn fraction(&self) -> f32 {
        if self.result.is_some() { 1.0 } else { self.fraction }
    }
}

impl Work for Counter {
    type Result = Result<Count, CountError>;

    fn slice(&mut self) -> Option<Self::Result> {
        self.advance()
    }

    fn status(&self) -> Option<WorkStatus> {
        Some(WorkStatus::new(Activity::Counting, Some(self.fraction())))
    }
}

async fn count(problem: &Problem, most_bytes: usize, meter: &Meter) -> Result<Count, CountError> {
    let (board, mut total) = (problem.board(), Count::default());
    // Looking over a huge board would make a long slice. A whole rectangle needs no looking over.
    let is_huge = board.square_count() > MOST_SQUARES;
    if (!is_huge || board.holes().len() == 0) && refute(problem).is_some() {
        return Ok(total);
    }
    if is_huge {
        return Err(CountError::TooLarge);
    }
    let ends = Ends::of(problem).filter(|_| board.square_count() >= FEWEST_SQUARES_TO_SWEEP);
    let Some(ends) = ends else { return count_listed(Listing::new(problem.clone()), meter).await };
    let Some(graph) = Graph::of(board, problem.symmetry()) else { return Ok(total) };
    let families = families(problem, ends, &graph);
    if families.is_empty() {
        return Ok(total);
    }
    let order = Order::cheap(&graph, meter).await.ok_or(CountError::TooLarge)?;
    for (done, family) in families.iter().enumerate() {
        let report = |fraction: f32| {
            let fraction = (done as f32 + fraction) / families.len() as f32;
            meter.report_fraction(Activity::Counting, fraction);
        };
        let figures = sweep(&graph, &order, &family.figure, most_bytes, report, meter).await?;
        total.add(figures.times(family.weight).limbs());
    }
    Ok(total)
}

pub(super) async fn count_listed(listing: Listing, meter: &Meter) -> Result<Count, CountError> {
    let mut task = Task::new(|meter| async move {
        let mut total = Count::default();
        listing.run(&mut |_| total.add(&[1]), &meter).await.map_err(CountError::Fault)?;
        Ok(total)
    });
    let mut effort = TRIAL;
    loop {
        if let Some(count) = meter.run(&mut task, effort).await {
            return count;
        }
        if task.progress().fraction().unwrap_or(0.0) < DENT {
            return Err(CountError::TooLarge);
        }
        effort = Effort::MAX;
    }
}
