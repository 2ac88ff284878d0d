//! The number that a style tries to make small.

use super::diagram::Diagram;
use crate::model::{Message, Style, Tour, Worded, message};

/// A tour's turns or crossings, as [`Facts`](super::Facts) counts them. It displays as "812 turns".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Score {
    /// On how many squares the knight changes direction.
    Turns(u64),
    /// How many pairs of moves cross.
    Crossings(u64),
}

impl Score {
    /// The score that the style of the tour's question makes small, if it has one.
    pub fn of(tour: &Tour) -> Option<Self> {
        match tour.problem().style() {
            Style::FewTurns => {
                // The first count is of the squares where the knight goes straight on.
                Some(Self::Turns(Diagram::of(tour).corners()[1..].iter().sum::<u32>().into()))
            }
            Style::FewCrossings => Some(Self::Crossings(Diagram::of(tour).crossings())),
            Style::Spiral | Style::Random | Style::Star => None,
        }
    }

    /// How many turns or crossings there are.
    pub fn count(self) -> u64 {
        let (Self::Turns(count) | Self::Crossings(count)) = self;
        count
    }
}

impl Worded for Score {
    fn message(&self) -> Message {
        match *self {
            Self::Turns(count) => message!("score-turns", count),
            Self::Crossings(count) => message!("score-crossings", count),
        }
    }
}
