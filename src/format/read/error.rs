//! Why a text is refused.

use crate::format::link::LinkError;
use crate::model::{ProblemError, Size, SizeError};

/// Why a text is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but white space.
    #[error("the text is empty")]
    Empty,
    /// The text is a picture, an archive or the like.
    #[error("this is a picture or another kind of file, not a tour written as text")]
    NotText,
    /// Nothing in the text looks like a tour.
    #[error(
        "no tour was found in the text: give a grid of step numbers, square names like a1 b3, \
         pairs like (0,0) (1,2), or a link"
    )]
    NoTour,
    /// A row of a grid is longer or shorter than its neighbours.
    #[error("the grid's rows differ: line {line} has a row of {found}, next to rows of {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The line of the text, counted from 1.
        line: usize,
        /// The cells in that row.
        found: usize,
        /// The cells in the rows next to it.
        expected: usize,
    },
    /// A list begins with something that is no square. This says what is wrong with it.
    #[error("the list's first step {0}")]
    FirstStep(String),
    /// The text has more numbers or names than the largest tour needs.
    #[error(
        "the text is past the limits: a side is at most 10,000, and a board 25,000,000 squares"
    )]
    TooLarge,
    /// [`super::ReadOptions::tour`] is the first number, but the second is how many there are.
    #[error("there is no tour {0}: the text has {1}")]
    NoSuchTour(u32, usize),
    /// A list needs the first size, and does not fit on the second, which was asked for.
    #[error("the squares need a board of at least {0}, and do not fit on {1}")]
    DoesNotFit(Size, Size),
    /// The board is past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The holes make no sense on the board.
    #[error(transparent)]
    Board(#[from] ProblemError),
    /// The text is a link that cannot be read, or that has no moves.
    #[error(transparent)]
    Link(#[from] LinkError),
}
