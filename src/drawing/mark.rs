//! What a square can be marked with.

use crate::model::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum MarkKind {
    Start,
    End,
    /// A required step, or a puzzle's clue. Its square shows the number once, visited or not.
    Pin,
    /// A square that a reason or a fault is about.
    Fault,
    /// A legal move, or a search's untried candidate.
    Move,
    /// The search's choice.
    Next,
    Tried,
    /// Where the search has just come back from.
    Retreat,
    Hint,
    /// The numbered square that a puzzle's player is working from.
    Selected,
    /// A square that a hint rests on.
    Evidence,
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
        }
    }

    /// For screen readers, and for a key to the marks.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::End => "end",
            Self::Pin => "pinned to step",
            Self::Fault => "at fault",
            Self::Move => "legal move",
            Self::Next => "next move",
            Self::Tried => "already tried",
            Self::Retreat => "just left",
            Self::Hint => "hinted move",
            Self::Selected => "selected",
            Self::Evidence => "the hint rests on this",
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
