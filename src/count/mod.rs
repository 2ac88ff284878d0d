//! Counting tours without listing them.
//!
//! The squares are swept one at a time, each choosing its moves to squares not yet swept. Partial
//! tours that look alike from the unswept side are merged, and only their number is kept.

mod frontier;
mod graph;
mod layer;
mod number;
mod order;
mod plan;
mod stage;
mod supply;
mod sweep;

use crate::model::{Board, Problem, ProblemError, Square};
use crate::solver::{Starts, refute};
pub use number::Count;
use plan::Plan;
use sweep::Sweep;

/// Ten rows of the longest side. No board this large is narrow enough to finish.
const MOST_SQUARES: u32 = 100_000;

/// Why tours were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The count needs more memory than the counter allows itself.
    #[error("this board has too many partial tours to count: try a smaller or narrower one")]
    TooLarge,
    /// The start is a hole, or off the board.
    #[error(transparent)]
    Start(#[from] ProblemError),
}

/// Counts the tours of a board, a slice of work at a time.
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
pub struct Counter(State);

enum State {
    Asked { board: Board, start: Option<Square>, closed: bool },
    Sweeping(Box<Sweep>),
    Done(Result<Count, CountError>),
}

impl Counter {
    /// Counts directed tours (every numbering), from `start` or from anywhere.
    ///
    /// With `closed` it counts undirected cycles. Each passes through every square, so the start
    /// then makes no difference.
    pub fn new(board: Board, start: Option<Square>, closed: bool) -> Self {
        Self(State::Asked { board, start, closed })
    }

    /// Works for some milliseconds. Gives the result once it is known, and on each later call.
    pub fn advance(&mut self) -> Option<Result<Count, CountError>> {
        let next = match &mut self.0 {
            State::Asked { board, start, closed } => begin(board, *start, *closed),
            State::Sweeping(sweep) => {
                sweep.advance().transpose()?.map(|count| State::Done(Ok(count)))
            }
            State::Done(result) => return Some(result.clone()),
        };
        self.0 = next.unwrap_or_else(|error| State::Done(Err(error)));
        self.advance()
    }

    /// How much of the board is swept, from 0 to 1. The middle takes the longest.
    pub fn fraction(&self) -> f32 {
        match &self.0 {
            State::Asked { .. } => 0.0,
            State::Sweeping(sweep) => sweep.fraction(),
            State::Done(_) => 1.0,
        }
    }
}

/// Answers at once where no sweep is needed.
fn begin(board: &Board, start: Option<Square>, closed: bool) -> Result<State, CountError> {
    let problem = Problem::new(board.clone(), start.unwrap_or(board.first_square()))?;
    let mut total = Count::default();
    if board.square_count() == 1 {
        total.add(&[u64::from(!closed)]);
        return Ok(State::Done(Ok(total)));
    }
    // Looking over a huge board would make a long slice. A whole rectangle needs no looking over.
    let is_huge = board.square_count() > MOST_SQUARES;
    if (!is_huge || board.holes().len() == 0)
        && is_refuted(problem.with_closed(closed), start.is_some())
    {
        return Ok(State::Done(Ok(total)));
    }
    if is_huge {
        return Err(CountError::TooLarge);
    }
    // Two squares a move apart are a closed tour by its definition, though their one move is no loop.
    let as_loops = closed && board.square_count() > 2;
    let directions = if closed || start.is_some() { 1 } else { 2 };
    Ok(State::Sweeping(Box::new(Sweep::new(Plan::new(board, start, as_loops)?, directions))))
}

/// Whether the solver's cheap proofs rule out the start, or every start if none was chosen.
fn is_refuted(problem: Problem, has_start: bool) -> bool {
    if has_start || problem.is_closed() {
        return refute(&problem).is_some();
    }
    let (starts, size) = (Starts::new(&problem), problem.size());
    let mut squares = (0..size.area()).map(|index| size.square(index));
    !squares.any(|square| starts.allows(square) && problem.board().contains(square))
}

#[cfg(test)]
mod tests;
