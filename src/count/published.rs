//! Counts that are beyond the counter, as others have published them.

use std::fmt;

use crate::model::words::grouped;
use crate::model::{Board, Problem, Size};

/// A number of tours that is quoted, not computed. It prints as a sentence that says so.
///
/// ```
/// use knights_tour::{Board, Problem, PublishedCount, Size};
///
/// let closed = Problem::from(Board::new(Size::CHESSBOARD)).with_closed(true);
/// assert_eq!(PublishedCount::of(&closed).map(|count| count.source()), Some("OEIS A001230"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublishedCount {
    tours: u64,
    counted: &'static str,
    source: &'static str,
}

impl PublishedCount {
    /// The figure for the whole chessboard, if that is the question's board and it asks for no
    /// end, pin or symmetry. The figure for open tours is from all starts together.
    pub fn of(problem: &Problem) -> Option<Self> {
        let is_plain = *problem.board() == Board::new(Size::CHESSBOARD)
            && problem.required_steps().next().is_none()
            && problem.symmetry().is_none();
        is_plain.then_some(if problem.is_closed() {
            Self {
                tours: 13_267_364_410_532,
                counted: "closed tours, as loops with no start or direction",
                source: "OEIS A001230",
            }
        } else {
            Self {
                tours: 19_591_828_170_979_904,
                counted: "directed tours, from all starts together",
                source: "OEIS A165134",
            }
        })
    }

    /// The number of tours.
    pub fn tours(self) -> u64 {
        self.tours
    }

    /// The entry in the On-Line Encyclopedia of Integer Sequences.
    pub fn source(self) -> &'static str {
        self.source
    }
}

impl fmt::Display for PublishedCount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tours, counted, source) = (grouped(self.tours), self.counted, self.source);
        write!(out, "Published, not counted here: 8x8 has {tours} {counted} ({source}).")
    }
}
