//! All that the reader says of a text: how it was read, what it leaves open, and what is wrong.

use crate::format::pair_order::PairOrder;
use crate::model::{Argument, Message, Size, Square, Step, worded};

worded! {
    /// How a text was read: a layout, and then the details.
    #[derive(Clone, Copy, PartialEq)]
    pub enum ReadAs {
        Grid { size: Size, first: u32 } = "read-grid",
        Names { size: Size } = "read-names",
        Pairs { size: Size, order: PairOrder, first: u32 } = "read-pairs",
        Numbers { size: Size, first: u32 } = "read-numbers",
        Successors { size: Size, first: u32 } = "read-successors",
        TourLink { size: Size } = "read-tour-link",
        LongestLink { size: Size } = "read-longest-link",
        GameLink { size: Size } = "read-game-link",
        WithMarkers = "read-with-markers",
        Uncommented = "read-uncommented",
        WithoutLabels = "read-without-labels",
        GapsAsHoles = "read-gaps-as-holes",
        GapsAsUnvisited = "read-gaps-as-unvisited",
        StartRepeated = "read-start-repeated",
        InAnyOrder = "read-in-any-order",
    }
}

worded! {
    /// What a text left open, and what was made of it.
    #[derive(Clone)]
    pub enum Note {
        RowNotRead { line: usize } = "note-row-not-read",
        SeveralTours { count: usize, number: usize, more: bool } = "note-several-tours",
        OtherTours { tallies: Vec<Message> } = "note-other-tours",
        OnShowingBoard = "note-on-showing-board",
        OnSmallestBoard = "note-on-smallest-board",
        OnChessboard = "note-on-chessboard",
        Fills { size: Size } = "note-fills",
        ColumnFirst { size: Size } = "note-column-first",
        OtherOrigin { first: u32 } = "note-other-origin",
        CompleteWithHoles { count: usize } = "note-complete-with-holes",
        ZeroAsStart = "note-zero-as-start",
        ZeroAsUnvisited = "note-zero-as-unvisited",
        WordNotSquare { word: String } = "note-word-not-square",
        StopsAt { word: String } = "note-stops-at",
        FollowedBy { rest: String } = "note-followed-by",
        FirstMoveStays { square: Square } = "note-first-move-stays",
    }
}

worded! {
    /// What is wrong at one step.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
    pub enum Flaw {
        NotALeap { step: Step, from: Square, to: Square } = "fault-not-a-leap",
        Revisit { step: Step, square: Square, first: Step } = "fault-revisit",
        OnHole { step: Step, square: Square } = "fault-on-hole",
        Missing { step: Step } = "fault-missing",
        MissingUpTo { step: Step, last: Step } = "fault-missing-up-to",
        PastTheEnd { step: Step, square: Square, total: u32 } = "fault-past-the-end",
        Shared { step: Step, count: usize, squares: Argument, more: bool } = "fault-shared",
        Negative { step: Step } = "fault-negative",
        OffBoard { step: Step, written: String } = "fault-off-board",
        NotAName { step: Step, written: String } = "fault-not-a-name",
        NotAPair { step: Step } = "fault-not-a-pair",
        Branches { step: Step, count: usize, square: Square } = "fault-branches",
        BreaksOff { step: Step, square: Square, left: usize } = "fault-breaks-off",
        EarlyLoop { step: Step, square: Square, left: usize } = "fault-early-loop",
        BadReturn { step: Step, from: Square, to: Square } = "fault-bad-return",
        WrongSize { size: Size, required: Size } = "fault-wrong-size",
        WrongStart { square: Square, required: Square } = "fault-wrong-start",
        WrongEnd { square: Square, required: Square } = "fault-wrong-end",
        EndOffBoard { required: Square } = "fault-end-off-board",
        NotClosed { last: Square, first: Square } = "fault-not-closed",
        Unanswered { cause: Message } = "fault-unanswered",
    }
}

impl Flaw {
    /// Its `kind` in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NotALeap { .. } | Self::BadReturn { .. } => "not-a-leap",
            Self::Revisit { .. } => "revisit",
            Self::OnHole { .. } => "hole",
            Self::Missing { .. } | Self::MissingUpTo { .. } | Self::BreaksOff { .. } => "missing",
            Self::PastTheEnd { .. } => "past-the-end",
            Self::Shared { .. } => "shared-step",
            Self::Negative { .. } | Self::OffBoard { .. } => "off-board",
            Self::NotAName { .. } | Self::NotAPair { .. } => "not-a-square",
            Self::Branches { .. } => "branch",
            Self::EarlyLoop { .. } => "early-loop",
            Self::WrongSize { .. } => "size",
            Self::WrongStart { .. } => "start",
            Self::WrongEnd { .. } | Self::EndOffBoard { .. } => "end",
            Self::NotClosed { .. } => "not-closed",
            Self::Unanswered { .. } => "condition",
        }
    }
}
