//! The classes of the map of starts.

/// How a textbook method fares from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Grade {
    Straight,
    Few,
    Many,
    Vast,
    GaveUp,
    Impossible,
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

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Straight => "No backtracking",
            Self::Few => "1 to 99 backtracks",
            Self::Many => "100 to 9,999 backtracks",
            Self::Vast => "10,000 or more backtracks",
            Self::GaveUp => "Gave up: there may be a tour",
            Self::Impossible => "Impossible",
        }
    }
}
