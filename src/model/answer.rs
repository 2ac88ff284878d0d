//! The three answers.

use super::{Reason, Tour};

/// What the solver says to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A tour, checked against the whole question.
    Tour(Tour),
    /// Proven impossible.
    None(Reason),
    /// Stopped before either was established. There may be a tour.
    Unknown,
}
