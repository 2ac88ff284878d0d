//! Why a question has no tour.

use std::sync::OnceLock;

use super::{Message, Square, Worded};

/// A proof that there is no tour, in words a student can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    kind: ReasonKind,
    argument: Message,
    squares: Vec<Square>,
    #[cfg_attr(feature = "web", serde(skip))]
    pub(crate) english: English,
}

/// What [`Reason::numbered`] lends out, with steps from 1 and from 0. It is no part of the value.
#[derive(Clone, Debug, Default)]
pub(crate) struct English(pub OnceLock<Box<[String; 2]>>);

impl PartialEq for English {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for English {}

/// The argument that a [`Reason`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ReasonKind {
    /// A knight changes colour on every move, and the counts do not allow it.
    Colour,
    /// A known result about rectangles of this shape.
    Shape,
    /// Schwenk's theorem rules out a closed tour.
    Schwenk,
    /// Squares have too few ways in and out.
    Exits,
    /// Part of the board is cut off.
    CutOff,
    /// A pin or the end is out of reach, on the wrong colour or in conflict.
    Pin,
    /// Every possibility was tried.
    Exhausted,
    /// No tour can have the symmetry that was asked for.
    Symmetry,
}

impl ReasonKind {
    /// The name that JSON output uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Shape => "shape",
            Self::Schwenk => "schwenk",
            Self::Exits => "exits",
            Self::CutOff => "cut-off",
            Self::Pin => "pin",
            Self::Symmetry => "symmetry",
            Self::Exhausted => "exhausted",
        }
    }
}

impl Reason {
    /// Enough to show a region without making the answer as large as the board.
    pub(crate) const MOST_SQUARES: usize = 2_000;

    /// `argument` is one or more whole sentences.
    pub(crate) fn new(kind: ReasonKind, argument: impl Worded) -> Self {
        let (argument, english) = (argument.message(), English::default());
        Self { kind, argument, squares: Vec::new(), english }
    }

    /// Puts whole sentences before the argument.
    pub(crate) fn after(self, opening: impl Worded) -> Self {
        let argument = Message::sentences([opening.message(), self.argument]);
        Self { squares: self.squares, ..Self::new(self.kind, argument) }
    }

    /// Puts whole sentences after the argument.
    pub(crate) fn then(self, sequel: impl Worded) -> Self {
        let argument = Message::sentences([self.argument, sequel.message()]);
        Self { squares: self.squares, ..Self::new(self.kind, argument) }
    }

    pub(crate) fn of_kind(self, kind: ReasonKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn marking(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { squares: squares.into_iter().take(Self::MOST_SQUARES).collect(), ..self }
    }

    /// The kind of argument.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The squares that the argument is about, or the first 2,000 of them.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

impl Worded for Reason {
    fn message(&self) -> Message {
        self.argument.clone()
    }
}
