//! Why a link is refused.

use crate::model::words::excerpt;
use crate::model::{ProblemError, SizeError, SquareError};

/// Why a link is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The link carried a tour or a game, but is no longer as it was made.
    #[error("the link is damaged: it was cut short or altered. Ask for it again, or for a file")]
    Damaged,
    /// The link names a later version of the format.
    #[error("the link needs a newer version of Knight's Tour, unless it was altered")]
    Newer,
    /// The text has none of a link's keys.
    #[error("this is not a knight's tour link: one looks like #size=8x8&start=a1")]
    NotALink,
    /// The link is sound, but is a question or a game.
    #[error("the link does not carry a tour")]
    NoTour,
    /// A key has a value that it cannot take.
    #[error("\"{value}\" is not a value for {key}: write {expected}")]
    #[non_exhaustive]
    Value {
        /// The key.
        key: &'static str,
        /// The start of its value.
        value: String,
        /// What the key takes, in words.
        expected: &'static str,
    },
    /// This key is given twice, with different values.
    #[error("the link gives two values for {0}")]
    Repeated(&'static str),
    /// The size is unreadable or past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A square or a pin is unreadable.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// The question makes no sense on its board.
    #[error(transparent)]
    Problem(#[from] ProblemError),
}

pub(super) fn refusal(key: &'static str, value: &str, expected: &'static str) -> LinkError {
    LinkError::Value { key, value: excerpt(value), expected }
}
