//! What a square can be marked with.

use crate::model::{Index, Message, Step, Worded, message, worded};

worded! {
    /// It is said to screen readers, and in a key to the marks.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
    pub(crate) enum MarkKind {
        Start = "square-start",
        End = "square-end",
        /// A required step, or a puzzle's clue. Its square shows the number once, visited or not.
        Pin = "square-pin",
        /// A square that a reason or a fault is about.
        Fault = "square-fault",
        /// A legal move, or a search's untried candidate.
        Move = "square-move",
        /// The search's choice.
        Next = "square-next",
        Tried = "square-tried",
        /// Where the search has just come back from.
        Retreat = "square-retreat",
        Hint = "square-hint",
        /// The numbered square that a puzzle's player is working from.
        Selected = "square-selected",
        /// A square that a hint rests on.
        Evidence = "square-evidence",
        /// A square that a longest path leaves out.
        Missed = "square-missed",
        /// A search's last step from which a tour was still possible.
        LastGood = "square-last-good",
        /// The step after it.
        Fatal = "square-fatal",
    }
}

impl MarkKind {
    /// Its class in SVG.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::End => "end",
            Self::Pin => "pin",
            Self::Fault => "fault",
            Self::Move => "move",
            Self::Next => "next",
            Self::Tried => "tried",
            Self::Retreat => "retreat",
            Self::Hint => "hint",
            Self::Selected => "selected",
            Self::Evidence => "evidence",
            Self::Missed => "missed",
            Self::LastGood => "last-good",
            Self::Fatal => "fatal",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Mark {
    pub index: Index,
    pub kind: MarkKind,
    /// A pin's step, counted from 1 whatever the board counts from, or a move's onward count.
    pub number: Option<u32>,
}

impl Worded for Mark {
    fn message(&self) -> Message {
        match (self.kind, self.number) {
            (kind, None) => kind.message(),
            (MarkKind::Pin, Some(step)) => message!("square-pinned-to", step = Step(step)),
            (mark, Some(count)) => message!("square-onward", mark, count),
        }
    }
}
