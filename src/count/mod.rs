//! Counting the tours of a question, and listing them.

mod counter;
mod family;
mod graph;
mod list;
mod number;
mod published;
mod sweep;

use crate::model::{Message, ProblemError, TourError, Worded, message};
use crate::words::display_in_english;
pub use counter::Counter;
pub use list::Tours;
pub use number::Count;
pub use published::PublishedCount;

/// Why tours were not counted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountError {
    /// The count needs more memory or work than the counter allows itself.
    TooLarge,
    /// The start is a hole, or off the board.
    Start(ProblemError),
    /// A path that was listed failed the final check. That is a bug, and no count is given.
    Fault(TourError),
}

impl Worded for CountError {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("count-too-large"),
            Self::Fault(fault) => message!("count-fault", fault),
            Self::Start(error) => error.message(),
        }
    }
}

display_in_english!(CountError);

impl std::error::Error for CountError {}

impl From<ProblemError> for CountError {
    fn from(error: ProblemError) -> Self {
        Self::Start(error)
    }
}

#[cfg(test)]
mod tests;
