//! The longest path's public face.

use std::time::{Duration, Instant};

use super::task::{LongestError, LongestSearch, Nearest};
use crate::effort::Work;
use crate::model::{Answer, Message, Problem, Reason, Square, Tour, Worded, worded};
use crate::solver::solve;

/// What [`longest_path`] says to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Longest {
    /// The question has a tour: the one that [`solve`] gives.
    Tour(Tour),
    /// It has none, and this is the nearest thing found.
    Path(Box<LongestPath>),
    /// It has no tour, for this reason, and no shorter path either.
    None(Reason),
    /// Stopped before a path was found.
    Unknown,
}

/// A checked path that meets a question's conditions but misses some squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongestPath {
    problem: Problem,
    part: Tour,
    at_most: u32,
    reason: Reason,
}

/// Answers a question with a tour, or else with its longest path, or loop if it must be closed.
///
/// The path keeps the holes, the start, the end and the symmetry. The search ends by itself after a
/// counted effort, or with the best so far at `time_limit`.
///
/// ```
/// use std::time::Duration;
///
/// use knights_tour::{Board, Longest, Problem, longest_path};
///
/// let problem = Problem::from(Board::new("4x4".parse()?));
/// let Longest::Path(path) = longest_path(&problem, Duration::from_secs(10))? else { panic!() };
/// assert_eq!((path.squares().len(), path.at_most()), (15, 15));
/// assert!(path.is_proven());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn longest_path(problem: &Problem, time_limit: Duration) -> Result<Longest, LongestError> {
    let began = Instant::now();
    let reason = match solve(problem, time_limit) {
        Answer::Tour(tour) => return Ok(Longest::Tour(tour)),
        Answer::None(reason) => reason,
        Answer::Unknown => return Ok(Longest::Unknown),
    };
    let mut search = LongestSearch::after_refusal(problem)?;
    let nearest = loop {
        match search.slice() {
            Some(nearest) => break nearest,
            None if began.elapsed() >= time_limit => break search.cut_short(),
            None => {}
        }
    };
    Ok(Longest::new(problem, reason, nearest))
}

impl Longest {
    pub(crate) fn new(problem: &Problem, reason: Reason, nearest: Nearest) -> Self {
        match nearest {
            Nearest::Path(part, at_most) => Self::Path(Box::new(LongestPath {
                problem: problem.clone(),
                part,
                at_most,
                reason,
            })),
            Nearest::NoPath => Self::None(reason),
            Nearest::Unknown => Self::Unknown,
        }
    }
}

/// "The longest path possible has 15 of the 16 squares."
impl Worded for LongestPath {
    fn message(&self) -> Message {
        Reach::new(&self.problem, self.squares().len() as u32, self.at_most).message()
    }
}

worded! {
    /// How near a path comes to a tour.
    #[derive(Clone, Copy)]
    pub(crate) enum Reach {
        Proven { closed: bool, length: u32, squares: u32 } = "longest-possible",
        Found { closed: bool, length: u32, squares: u32, most: u32 } = "longest-found",
    }
}

impl Reach {
    pub fn new(problem: &Problem, length: u32, most: u32) -> Self {
        let (closed, squares) = (problem.is_closed(), problem.board().square_count());
        match length == most {
            true => Self::Proven { closed, length, squares },
            false => Self::Found { closed, length, squares, most },
        }
    }
}

impl LongestPath {
    /// The question that has no tour.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Why it has none.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The squares in the order visited.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.part.squares()
    }

    /// The squares that are left out, in reading order.
    pub fn missed(&self) -> impl ExactSizeIterator<Item = Square> {
        let size = self.problem.size();
        self.problem.board().missed_by(self.part.path()).into_iter().map(move |it| size.square(it))
    }

    /// A proven bound: no path has more squares.
    pub fn at_most(&self) -> u32 {
        self.at_most
    }

    /// Whether the path meets the bound, and so is the longest possible.
    pub fn is_proven(&self) -> bool {
        self.squares().len() as u32 == self.at_most
    }

    /// The path as a tour of the board that has the missed squares as holes.
    pub fn as_tour_with_holes(&self) -> &Tour {
        &self.part
    }
}
