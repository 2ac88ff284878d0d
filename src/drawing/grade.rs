//! The classes of the map of starts.

use crate::model::worded;

worded! {
    /// How a textbook method fares from a square.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
    pub(crate) enum Grade {
        Straight = "grade-straight",
        Few = "grade-few",
        Many = "grade-many",
        Vast = "grade-vast",
        GaveUp = "grade-gave-up",
        Impossible = "grade-impossible",
    }
}

impl Grade {
    pub const ALL: [Self; 6] =
        [Self::Straight, Self::Few, Self::Many, Self::Vast, Self::GaveUp, Self::Impossible];

    /// The grade of a start from which a tour was found.
    pub fn of_backtracks(backtracks: u64) -> Self {
        match backtracks {
            0 => Self::Straight,
            1..100 => Self::Few,
            100..10_000 => Self::Many,
            _ => Self::Vast,
        }
    }
}
