//! Counts that are beyond the counter, as others have published them.

use crate::model::{Board, Message, Problem, Size, Worded, message};
use crate::words::display_in_english;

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
    closed: bool,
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
            Self { tours: 13_267_364_410_532, closed: true, source: "OEIS A001230" }
        } else {
            Self { tours: 19_591_828_170_979_904, closed: false, source: "OEIS A165134" }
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

impl Worded for PublishedCount {
    fn message(&self) -> Message {
        let Self { tours, closed, source } = *self;
        match closed {
            true => message!("count-published-closed", tours, source),
            false => message!("count-published-open", tours, source),
        }
    }
}

display_in_english!(PublishedCount);
