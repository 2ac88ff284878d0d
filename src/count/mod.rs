//! Counting the tours of a question, and listing them.

mod counter;
mod family;
mod graph;
mod list;
mod number;
mod published;
mod sweep;

use crate::model::ProblemError;
pub use counter::Counter;
pub use list::Tours;
pub use number::Count;
pub use published::PublishedCount;

/// Why tours were not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The count needs more memory or work than the counter allows itself.
    #[error("this board has too many partial tours to count: try a smaller or narrower one")]
    TooLarge,
    /// The start is a hole, or off the board.
    #[error(transparent)]
    Start(#[from] ProblemError),
}

#[cfg(test)]
mod tests;
