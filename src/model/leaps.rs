//! Sets of leaps, a bit for each.

use super::{Leap, Size};

/// A set of leaps, by their places in a list of all eight. It iterates in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Leaps(pub u8);

impl Leaps {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);

    pub fn only(leap: u8) -> Self {
        Self(1 << leap)
    }

    /// For each square in reading order, which of `leaps` stay inside the rectangle.
    pub fn inside(size: Size, leaps: [Leap; 8]) -> Vec<Self> {
        let within = |side: u32, place: u32, change: fn(Leap) -> i32| {
            Self::ALL.keeping(|leap| place.wrapping_add_signed(change(leaps[leap as usize])) < side)
        };
        let by_column: Vec<Self> = (0..size.width())
            .map(|column| within(size.width(), column, |leap| leap.columns))
            .collect();
        let mut sets = Vec::with_capacity(size.area() as usize);
        for row in 0..size.height() {
            let by_row = within(size.height(), row, |leap| leap.rows);
            sets.extend(by_column.iter().map(|leaps| Self(leaps.0 & by_row.0)));
        }
        sets
    }

    pub fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn has(self, leap: u8) -> bool {
        self.0 >> leap & 1 == 1
    }

    /// Adds a leap that is absent, or removes one that is present.
    pub fn toggle(&mut self, leap: u8) {
        self.0 ^= 1 << leap;
    }

    pub fn after(self, leap: u8) -> Self {
        Self(self.0 & (0xfe << leap))
    }

    pub fn keeping(self, keep: impl Fn(u8) -> bool) -> Self {
        Self(self.fold(0, |kept, leap| kept | u8::from(keep(leap)) << leap))
    }
}

impl Iterator for Leaps {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let rest = self.0 & self.0.checked_sub(1)?;
        Some(std::mem::replace(&mut self.0, rest).trailing_zeros() as u8)
    }
}
