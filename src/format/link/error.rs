//! Why a link is refused.

use crate::model::{Join, Message, ProblemError, SizeError, SquareError, Worded, excerpt, message};
use crate::puzzle::Worksheet;
use crate::textbook::MoveOrderError;
use crate::words::display_in_english;

/// What a key takes that is no choice among names.
pub(super) const NUMBER: &str = "0..=4294967295";
pub(super) const LONG_NUMBER: &str = "0..";
pub(super) const PUZZLE_COUNT: &str = "1..=120";
pub(super) const DATE: &str = "YYYY-MM-DD";
pub(super) const DIGITS: &str = "[A-Za-z0-9_-]*";

/// Why a link is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// The link carried a tour or a game, but is no longer as it was made.
    Damaged,
    /// The link names a later version of the format.
    Newer,
    /// The text has none of a link's keys.
    NotALink,
    /// The link is sound, but is a question or a game.
    NoTour,
    /// A key has a value that it cannot take.
    #[non_exhaustive]
    Value {
        /// The key.
        key: &'static str,
        /// The start of its value.
        value: String,
        /// What the key takes: its values with commas between them, a range or a pattern.
        expected: &'static str,
    },
    /// This key is given twice, with different values.
    Repeated(&'static str),
    /// The size is unreadable or past the limits.
    Size(SizeError),
    /// A square or a pin is unreadable.
    Square(SquareError),
    /// The question makes no sense on its board.
    Problem(ProblemError),
    /// The order of moves is not the eight leaps.
    Order(MoveOrderError),
}

impl Worded for LinkError {
    fn message(&self) -> Message {
        match self {
            Self::Damaged => message!("link-damaged"),
            Self::Newer => message!("link-newer"),
            Self::NotALink => message!("link-not-a-link"),
            Self::NoTour => message!("link-no-tour"),
            Self::Value { key, value, expected } => {
                let (key, value) = (*key, value.as_str());
                match *expected {
                    NUMBER => message!("link-bad-number", key, value, most = u32::MAX.to_string()),
                    LONG_NUMBER => message!("link-bad-long-number", key, value),
                    PUZZLE_COUNT => {
                        message!(
                            "worksheet-link-count",
                            key,
                            value,
                            most = *Worksheet::COUNTS.end()
                        )
                    }
                    DATE => message!("date-unreadable", text = value),
                    DIGITS => message!("link-bad-code", key, value),
                    names => {
                        let names = Join::Or.list(names.split(", "));
                        message!("link-bad-choice", key, value, names)
                    }
                }
            }
            Self::Repeated(key) => message!("link-repeated", key = *key),
            Self::Size(error) => error.message(),
            Self::Square(error) => error.message(),
            Self::Problem(error) => error.message(),
            Self::Order(error) => error.message(),
        }
    }
}

display_in_english!(LinkError);

impl std::error::Error for LinkError {}

impl From<SizeError> for LinkError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl From<SquareError> for LinkError {
    fn from(error: SquareError) -> Self {
        Self::Square(error)
    }
}

impl From<ProblemError> for LinkError {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}

pub(super) fn refusal(key: &'static str, value: &str, expected: &'static str) -> LinkError {
    LinkError::Value { key, value: excerpt(value), expected }
}
