//! A set of squares on a board of at most 64.

use std::ops::{BitAnd, BitOr};

use crate::model::Index;

/// A bit for each square's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squares(u64);

impl Squares {
    /// The largest board whose squares fit.
    pub const LARGEST_AREA: u32 = u64::BITS;

    pub fn one(square: Index) -> Self {
        Self(1 << square)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, square: Index) -> bool {
        square < Self::LARGEST_AREA && self.0 >> square & 1 == 1
    }

    pub fn without(self, square: Index) -> Self {
        Self(self.0 & !(1 << square))
    }

    /// The square, if there is exactly one.
    pub fn only(self) -> Option<Index> {
        (self.len() == 1).then(|| self.0.trailing_zeros())
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Index> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.0.trailing_zeros())?;
            self = self.without(first);
            Some(first)
        })
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Index> for Squares {
    fn from_iter<I: IntoIterator<Item = Index>>(squares: I) -> Self {
        squares.into_iter().map(Self::one).fold(Self::default(), BitOr::bitor)
    }
}
