//! Chooses how to count a question's tours, and adds up the parts.

use std::sync::Arc;
use std::task::Poll;

use super::family::{Ends, Family, families};
use super::graph::Graph;
use super::sweep::{MOST_BYTES, OrderSearch, Sweep};
use super::{Count, CountError, Tours};
use crate::model::{Board, Problem, Square};
use crate::solver::refute;

/// Ten rows of the longest side. No board this large is narrow enough to finish.
const MOST_SQUARES: u32 = 100_000;
/// Fewer squares may fold into one vertex, or close without making a loop.
const FEWEST_SQUARES_TO_SWEEP: u32 = 5;
/// Listing is given up if this many slices have made no dent in it.
const TRIAL_SLICES: u32 = 200;
const DENT: f64 = 1e-7;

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
    task: Task,
    total: Count,
    fraction: f32,
    most_bytes: usize,
}

enum Task {
    Asked(Problem),
    Ordering {
        graph: Arc<Graph>,
        families: Vec<Family>,
        search: Box<OrderSearch>,
    },
    /// One sweep for each family. The last is under way.
    Sweeping {
        sweeps: Vec<Sweep>,
        families: usize,
    },
    Listing {
        tours: Box<Tours>,
        slices: u32,
    },
    Done(Result<(), CountError>),
}

impl Counter {
    /// Counts directed tours (every numbering), from `start` or from anywhere.
    ///
    /// With `closed` it counts undirected cycles. Each passes through every square, so the start
    /// then makes no difference.
    pub fn new(board: Board, start: Option<Square>, closed: bool) -> Self {
        let problem = Problem::from(board).with_closed(closed).with_any_start();
        Self::with_task(match start {
            Some(start) => {
                problem.with_start(start).map_or_else(|it| Task::Done(Err(it.into())), Task::Asked)
            }
            None => Task::Asked(problem),
        })
    }

    /// Counts the tours that answer a question, from every start if it leaves the start open.
    ///
    /// A closed question counts the loops that have a numbering which answers it. Pins are counted
    /// by listing the tours, which is far slower.
    pub fn of(problem: Problem) -> Self {
        Self::with_task(Task::Asked(problem))
    }

    fn with_task(task: Task) -> Self {
        Self { task, total: Count::default(), fraction: 0.0, most_bytes: MOST_BYTES }
    }

    #[cfg(test)]
    pub(super) fn within(self, most_bytes: usize) -> Self {
        Self { most_bytes, ..self }
    }

    /// Works for some milliseconds. Gives the result once it is known, and on each later call.
    pub fn advance(&mut self) -> Option<Result<Count, CountError>> {
        if let Task::Asked(problem) = &self.task {
            self.task = Self::begin(problem).unwrap_or_else(|error| Task::Done(Err(error)));
        }
        if let Some(end) = self.work().transpose() {
            self.task = Task::Done(end);
        }
        let Task::Done(end) = &self.task else { return None };
        self.fraction = 1.0;
        Some(end.clone().map(|()| self.total.clone()))
    }

    /// How much of the work is done, from 0 to 1. The middle of a board takes the longest.
    pub fn fraction(&self) -> f32 {
        self.fraction
    }

    fn begin(problem: &Problem) -> Result<Task, CountError> {
        let board = problem.board();
        // Looking over a huge board would make a long slice. A whole rectangle needs no looking over.
        let is_huge = board.square_count() > MOST_SQUARES;
        if (!is_huge || board.holes().len() == 0) && refute(problem).is_some() {
            return Ok(Task::Done(Ok(())));
        }
        if is_huge {
            return Err(CountError::TooLarge);
        }
        let ends = Ends::of(problem).filter(|_| board.square_count() >= FEWEST_SQUARES_TO_SWEEP);
        let Some(ends) = ends else {
            return Ok(Task::Listing { tours: Box::new(Tours::of(problem.clone())), slices: 0 });
        };
        let Some(graph) = Graph::of(board, problem.symmetry()).map(Arc::new) else {
            return Ok(Task::Done(Ok(())));
        };
        let families = families(problem, ends, &graph);
        if families.is_empty() {
            return Ok(Task::Done(Ok(())));
        }
        Ok(Task::Ordering { search: Box::new(OrderSearch::new(&graph)), graph, families })
    }

    /// Does one slice. `Some` means that the total is complete.
    fn work(&mut self) -> Result<Option<()>, CountError> {
        match &mut self.task {
            Task::Ordering { graph, families, search } => {
                let Some(order) = search.advance(graph).map(Arc::new) else { return Ok(None) };
                if !order.fits() {
                    return Err(CountError::TooLarge);
                }
                let sweep =
                    |family| Sweep::new(graph.clone(), order.clone(), family, self.most_bytes);
                let sweeps: Vec<Sweep> = families.drain(..).map(sweep).collect();
                self.task = Task::Sweeping { families: sweeps.len(), sweeps };
                Ok(None)
            }
            Task::Sweeping { sweeps, families } => {
                let done = (*families - sweeps.len()) as f32;
                let Some(sweep) = sweeps.last_mut() else { return Ok(Some(())) };
                let count = sweep.advance()?;
                self.fraction = (done + sweep.fraction()) / *families as f32;
                if let Some(count) = count {
                    self.total.add(count.limbs());
                    sweeps.pop();
                }
                Ok(sweeps.is_empty().then_some(()))
            }
            Task::Listing { tours, slices } => {
                while let Poll::Ready(tour) = tours.advance() {
                    if tour.is_none() {
                        return Ok(Some(()));
                    }
                    self.total.add(&[1]);
                }
                *slices = slices.saturating_add(1);
                self.fraction = self.fraction.max(tours.fraction() as f32);
                if *slices == TRIAL_SLICES && tours.fraction() < DENT {
                    return Err(CountError::TooLarge);
                }
                Ok(None)
            }
            Task::Asked(_) | Task::Done(_) => Ok(None),
        }
    }
}
