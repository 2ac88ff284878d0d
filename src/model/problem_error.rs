//! What can be wrong with a board or a question.

use super::words::counted;
use super::{Pin, Size, Square};

/// Why a question makes no sense on its board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// A square lies outside the rectangle.
    #[error("the {role} {square} is off the {size} board")]
    #[non_exhaustive]
    OffBoard {
        /// "start", "end", "hole" or "pin".
        role: &'static str,
        /// The square at fault.
        square: Square,
        /// The size of the board.
        size: Size,
    },
    /// A square that the tour must visit is a hole.
    #[error("the {role} {square} is a hole")]
    #[non_exhaustive]
    OnHole {
        /// "start", "end" or "pin".
        role: &'static str,
        /// The square at fault.
        square: Square,
    },
    /// A pin names a step that no tour of the board has.
    #[error("the pin {pin} is out of range: a tour of this board has {}", counted(.steps, "step"))]
    #[non_exhaustive]
    NoSuchStep {
        /// The pin at fault.
        pin: Pin,
        /// How many steps a tour has.
        steps: u32,
    },
    /// The holes leave nothing.
    #[error("every square of the board is a hole")]
    NoSquares,
}
