//! What tells one puzzle from another: its level, and its seed or date.

use std::fmt;
use std::str::FromStr;

use super::date::Date;
use crate::model::words::excerpt;

/// The hardest kind of deduction that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Level {
    /// Looking one move from a number or a corner is enough.
    #[default]
    Easy,
    /// Needs squares that have only two exits left, or routes of three moves between two numbers.
    Medium,
    /// Needs routes of four moves, or a square that only one step can fill.
    Hard,
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: write easy, medium or hard")]
pub struct LevelError(String);

impl Level {
    /// The level of the page's daily puzzle.
    pub const DAILY: Self = Self::Medium;
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// With a capital, as on a button.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.title().to_ascii_lowercase())
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let is_named = |level: &Self| level.title().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| LevelError(excerpt(text)))
    }
}

/// What a puzzle was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Origin {
    Seed(u32),
    Date(Date),
}

/// All that the generator needs. It displays as "Easy puzzle 7" or "Medium puzzle of 2026-03-14".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Name {
    pub level: Level,
    pub origin: Origin,
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin {
            Origin::Seed(seed) => write!(out, "{} puzzle {seed}", self.level.title()),
            Origin::Date(date) => write!(out, "{} puzzle of {date}", self.level.title()),
        }
    }
}
