//! A run of puzzles to print. Each follows from its name, so these few numbers fix the sheet.

use std::ops::RangeInclusive;

use super::clues::Puzzle;
use super::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Worksheet {
    /// The others have the next seeds, or the next days.
    pub first: Name,
    /// One of [`Self::COUNTS`].
    pub count: u32,
    /// One of [`Self::PER_PAGE`].
    pub per_page: u32,
    pub has_answers: bool,
}

impl Worksheet {
    pub const COUNTS: RangeInclusive<u32> = 1..=120;
    pub const PER_PAGE: [u32; 4] = [1, 2, 4, 6];

    /// On as few pages as can be, and as large as those allow.
    pub fn new(first: Name, count: u32) -> Self {
        let per_page = Self::PER_PAGE.into_iter().find(|&it| it >= count).unwrap_or(6);
        Self { first, count, per_page, has_answers: false }
    }

    pub fn puzzles(self) -> Vec<Puzzle> {
        (0..self.count).map(|place| Puzzle::named(self.first.after(place))).collect()
    }
}
