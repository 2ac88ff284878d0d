//! What tells one puzzle from another: its level, and its seed or date.

use std::fmt;
use std::str::FromStr;

use super::date::Date;
use crate::model::{Message, Worded, excerpt, message};
use crate::words::display_in_english;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError(String);

impl Worded for LevelError {
    fn message(&self) -> Message {
        message!("level-unreadable", text = &*self.0)
    }
}

display_in_english!(LevelError);

impl std::error::Error for LevelError {}

impl Level {
    /// The level of the page's daily puzzle.
    pub const DAILY: Self = Self::Medium;
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in flags, links and saves.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Worded for Level {
    fn message(&self) -> Message {
        message!("level", level = self.name())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| LevelError(excerpt(text)))
    }
}

/// What a puzzle was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum SeedOrDate {
    Seed(u32),
    Date(Date),
}

/// All that the generator needs. It is said as "Easy puzzle 7" or "Medium puzzle of 2026-03-14".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(any(feature = "web", test), derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Name {
    pub level: Level,
    pub origin: SeedOrDate,
}

impl Name {
    pub fn daily(date: Date) -> Self {
        Self { level: Level::DAILY, origin: SeedOrDate::Date(date) }
    }

    /// The puzzle of the same level, so many seeds or days later.
    pub fn after(self, count: u32) -> Self {
        let origin = match self.origin {
            SeedOrDate::Seed(seed) => SeedOrDate::Seed(seed.wrapping_add(count)),
            SeedOrDate::Date(date) => SeedOrDate::Date(date.after(count.into())),
        };
        Self { origin, ..self }
    }

    /// The day whose daily puzzle this is.
    pub fn day(self) -> Option<Date> {
        match self.origin {
            SeedOrDate::Date(date) if self.level == Level::DAILY => Some(date),
            _ => None,
        }
    }
}

impl Worded for Name {
    fn message(&self) -> Message {
        let level = self.level.name();
        match self.origin {
            SeedOrDate::Seed(seed) => message!("puzzle-numbered", level, seed = seed.to_string()),
            SeedOrDate::Date(date) => message!("puzzle-dated", level, date),
        }
    }
}
