//! What can be wrong with a board or a question.

use super::{Message, Pin, Size, Square, Step, Worded, message};

/// Why a question makes no sense on its board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemError {
    /// A square lies outside the rectangle.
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
    #[non_exhaustive]
    OnHole {
        /// "start", "end" or "pin".
        role: &'static str,
        /// The square at fault.
        square: Square,
    },
    /// A pin names a step that no tour of the board has.
    #[non_exhaustive]
    NoSuchStep {
        /// The pin at fault.
        pin: Pin,
        /// How many steps a tour has.
        steps: u32,
    },
    /// The holes leave nothing.
    NoSquares,
}

impl Worded for ProblemError {
    fn message(&self) -> Message {
        match self.clone() {
            Self::OffBoard { role, square, size } => {
                message!("problem-off-board", role, square, size).on(size)
            }
            Self::OnHole { role, square } => message!("problem-on-hole", role, square),
            Self::NoSuchStep { pin, steps } => message!(
                "problem-no-such-step",
                step = Step(pin.step()),
                square = pin.square(),
                steps
            ),
            Self::NoSquares => message!("problem-no-squares"),
        }
    }
}
