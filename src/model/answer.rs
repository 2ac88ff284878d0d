//! The three answers, and the reasons for "none".

use std::fmt;

use super::{Square, Tour};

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

/// A proof that there is no tour, in words a student can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    kind: ReasonKind,
    text: String,
    /// The same with steps counted from 0, if that differs.
    text_from_zero: Option<String>,
    squares: Vec<Square>,
}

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

    /// `text` is one or more whole sentences.
    pub(crate) fn new(kind: ReasonKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), text_from_zero: None, squares: Vec::new() }
    }

    /// A reason that names steps. `text` is given a function that takes a step counted from 1 to
    /// the number that the reader sees.
    pub(crate) fn naming_steps(kind: ReasonKind, text: impl Fn(fn(u32) -> u32) -> String) -> Self {
        let text_from_zero = Some(text(|step| step - 1));
        Self { text_from_zero, ..Self::new(kind, text(|step| step)) }
    }

    /// Puts whole sentences before the argument.
    pub(crate) fn after(self, opening: &str) -> Self {
        let join = |text: String| format!("{opening} {text}");
        Self { text: join(self.text), text_from_zero: self.text_from_zero.map(join), ..self }
    }

    /// The argument, with the start called step 0 or step 1. `Display` counts from 1.
    pub fn numbered(&self, from_zero: bool) -> &str {
        self.text_from_zero.as_ref().filter(|_| from_zero).unwrap_or(&self.text)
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

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
