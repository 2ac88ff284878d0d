//! Why a drawing is refused.

use crate::model::{ProblemError, SizeError};

const RULE: &str = "use . for a square and # for a hole";

/// Why a drawing of a board is refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaskError {
    /// Nothing is drawn.
    #[error("the mask is empty")]
    Empty,
    /// This line has a character that stands for neither a square nor a hole.
    #[error("line {0} of the mask has {1:?}: {RULE}")]
    Symbol(usize, char),
    /// A row is longer or shorter than the first, and blanks do not explain it.
    #[error("line {line} of the mask is {found} wide, but the first row is {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The line of the text.
        line: usize,
        /// The cells in that row.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// Blanks stand for holes, but it is not clear where they are.
    #[error("the mask's squares do not line up in rows and columns: {RULE}")]
    Misaligned,
    /// Either of these symbols could be the squares.
    #[error("the mask is ambiguous, because its squares could be {0:?} or {1:?}: {RULE}")]
    Ambiguous(char, char),
    /// The drawing marks more than one start.
    #[error("the mask marks more than one start")]
    SeveralStarts,
    /// The board is past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// No square is left.
    #[error(transparent)]
    Board(#[from] ProblemError),
}
