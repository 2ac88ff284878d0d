//! Why a text is refused.

use super::MOST_TOURS;
use crate::format::link::LinkError;
use crate::model::{Message, ProblemError, Size, SizeError, Worded, message};

/// Why a text is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but white space.
    Empty,
    /// The text is a picture, an archive or the like.
    NotText,
    /// Nothing in the text looks like a tour.
    NoTour,
    /// A row of a grid is longer or shorter than its neighbours.
    #[non_exhaustive]
    Ragged {
        /// The line of the text, counted from 1.
        line: usize,
        /// The cells in that row.
        found: usize,
        /// The cells in the rows next to it.
        expected: usize,
    },
    /// A line of a table of steps lacks a number.
    #[non_exhaustive]
    Damaged {
        /// The line of the text, counted from 1.
        line: usize,
    },
    /// The likeliest reading explains too little of the text to be judged.
    #[non_exhaustive]
    NotUnderstood {
        /// How the part that was tried begins.
        beginning: String,
        /// The knight's moves in that part.
        leaps: usize,
        /// The numbers and names in the whole text.
        items: usize,
    },
    /// The grid gives only some steps, as a puzzle does. [`read_mask`](crate::read_mask) reads it.
    Puzzle,
    /// A list begins with this, which is no square of the board.
    FirstStep(String),
    /// The text has more numbers or names than the largest tour needs.
    TooLarge,
    /// [`super::ReadOptions::tour`] is the first number, but the second is how many were read.
    NoSuchTour(u32, usize),
    /// A list needs the first size, and does not fit on the second, which was asked for.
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

impl Worded for ReadError {
    fn message(&self) -> Message {
        match *self {
            Self::Empty => message!("text-empty"),
            Self::NotText => message!("text-not-text"),
            Self::NoTour => message!("text-no-tour"),
            Self::Ragged { line, found, expected } => {
                message!("text-ragged", line, found, expected)
            }
            Self::NotUnderstood { ref beginning, leaps, items } => {
                message!("text-not-understood", beginning = &**beginning, leaps, items)
            }
            Self::Damaged { line } => message!("text-damaged", line),
            Self::Puzzle => message!("text-puzzle"),
            Self::FirstStep(ref written) => message!("text-first-step", written = &**written),
            Self::TooLarge => message!("text-too-large"),
            Self::NoSuchTour(number @ 1.., count @ MOST_TOURS..) => {
                message!("text-tour-not-read", number, count)
            }
            Self::NoSuchTour(number, count) => message!("text-no-such-tour", number, count),
            Self::DoesNotFit(needed, size) => message!("text-does-not-fit", needed, size),
            Self::Size(ref error) => error.message(),
            Self::Board(ref error) => error.message(),
            Self::Link(ref error) => error.message(),
        }
    }
}
