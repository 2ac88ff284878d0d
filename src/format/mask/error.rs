//! Why a drawing is refused.

use crate::model::{Message, ProblemError, SizeError, Worded, message};
use crate::words::display_in_english;

/// Why a drawing of a board is refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MaskError {
    /// Nothing is drawn.
    Empty,
    /// This line has a character that stands for neither a square nor a hole.
    Symbol(usize, char),
    /// A row is longer or shorter than the first, and blanks do not explain it.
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
    Misaligned,
    /// Either of these symbols could be the squares.
    Ambiguous(char, char),
    /// The drawing marks more than one start.
    SeveralStarts,
    /// The drawing marks more than one end.
    SeveralEnds,
    /// This line has a cell that is no symbol and no step, or a step for the second time.
    Cell(usize, String),
    /// There are more rows or cells than the largest board has.
    TooLarge,
    /// The board is past the limits.
    Size(SizeError),
    /// No square is left.
    Board(ProblemError),
}

impl Worded for MaskError {
    fn message(&self) -> Message {
        let text = |symbol: char| symbol.escape_debug().to_string();
        match *self {
            Self::Empty => message!("mask-empty"),
            Self::Symbol(line, symbol) => message!("mask-symbol", line, symbol = text(symbol)),
            Self::Cell(line, ref cell) => message!("mask-cell", line, cell = &**cell),
            Self::Ragged { line, found, expected } => {
                message!("mask-ragged", line, found, expected)
            }
            Self::Misaligned => message!("mask-misaligned"),
            Self::Ambiguous(one, other) => {
                message!("mask-ambiguous", one = text(one), other = text(other))
            }
            Self::SeveralStarts => message!("mask-several-starts"),
            Self::SeveralEnds => message!("mask-several-ends"),
            Self::TooLarge => message!("text-too-large"),
            Self::Size(ref error) => error.message(),
            Self::Board(ref error) => error.message(),
        }
    }
}

display_in_english!(MaskError);

impl std::error::Error for MaskError {}

impl From<SizeError> for MaskError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl From<ProblemError> for MaskError {
    fn from(error: ProblemError) -> Self {
        Self::Board(error)
    }
}
