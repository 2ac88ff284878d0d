//! A set of joins: pairs of squares a leap apart, without order or direction.

use crate::model::{Index, LEAPS, Size};

/// So many squares share one note of whether any of them was ever changed.
const PAGE: usize = 4096;

/// Each join is recorded at both its ends. A few on a large board touch little memory.
pub struct Joins {
    size: Size,
    /// For each square, a bit for each leap.
    leaps: Vec<u8>,
    is_page_used: Vec<bool>,
    /// What each leap adds to an index.
    strides: [i32; 8],
}

impl Joins {
    pub fn new(size: Size) -> Self {
        let strides = LEAPS.map(|leap| leap.rows * size.width() as i32 + leap.columns);
        let area = size.area() as usize;
        Self { size, leaps: vec![0; area], is_page_used: vec![false; area.div_ceil(PAGE)], strides }
    }

    /// A bit for each leap that is joined to the square.
    pub fn at(&self, square: Index) -> u8 {
        if self.is_page_used[square as usize / PAGE] { self.leaps[square as usize] } else { 0 }
    }

    /// Where a leap lands that stays on the board.
    pub fn land(&self, from: Index, leap: u8) -> Index {
        from.wrapping_add_signed(self.strides[usize::from(leap & 7)])
    }

    pub fn leap_between(&self, from: Index, to: Index) -> Option<u8> {
        self.size.leap_between(from, to)
    }

    /// Adds or removes the join along a leap that stays on the board, and gives its other end.
    pub fn flip(&mut self, from: Index, leap: u8) -> Index {
        let to = self.land(from, leap);
        for (end, leap) in [(from, leap), (to, leap ^ 4)] {
            self.leaps[end as usize] ^= 1 << leap;
            self.is_page_used[end as usize / PAGE] = true;
        }
        to
    }

    /// Does nothing unless the squares are a leap apart.
    pub fn flip_between(&mut self, from: Index, to: Index) {
        if let Some(leap) = self.leap_between(from, to) {
            self.flip(from, leap);
        }
    }

    /// Does nothing unless the squares are a leap apart.
    pub fn add_between(&mut self, from: Index, to: Index) {
        if let Some(leap) =
            self.leap_between(from, to).filter(|leap| self.at(from) >> leap & 1 == 0)
        {
            self.flip(from, leap);
        }
    }

    /// The first square from this one on that has a join.
    pub fn next_joined(&self, from: Index) -> Option<Index> {
        let pages = from as usize / PAGE..self.is_page_used.len();
        let squares = |page: usize| {
            (page * PAGE).max(from as usize)..((page + 1) * PAGE).min(self.leaps.len())
        };
        let mut used = pages.filter(|&page| self.is_page_used[page]).flat_map(squares);
        used.find(|&square| self.leaps[square] != 0).map(|square| square as Index)
    }
}

/// The leap whose bit this is, if there is exactly one.
pub fn only_leap(leaps: u8) -> Option<u8> {
    leaps.is_power_of_two().then_some(leaps.trailing_zeros() as u8)
}
