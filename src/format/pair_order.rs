//! What the two numbers of a square stand for.

use crate::model::{Index, Size, worded};

worded! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
    pub(crate) enum PairOrder {
        #[default]
        RowColumn = "pairs-row-column",
        ColumnRow = "pairs-column-row",
        /// The column, and then the row from the bottom.
        XY = "pairs-x-y",
    }
}

impl PairOrder {
    /// A square's two numbers, from 0.
    pub fn pair(self, size: Size, square: Index) -> (i32, i32) {
        let (row, column) = size.row_and_column(square);
        let (row, column) = (row as i32, column as i32);
        match self {
            Self::RowColumn => (row, column),
            Self::ColumnRow => (column, row),
            Self::XY => (column, size.height() as i32 - 1 - row),
        }
    }

    /// What a move adds to each number.
    pub fn offset(self, size: Size, from: Index, to: Index) -> (i32, i32) {
        let (from, to) = (self.pair(size, from), self.pair(size, to));
        (to.0 - from.0, to.1 - from.1)
    }
}

/// `(2,−1)`.
pub(crate) fn spelt((first, second): (i32, i32)) -> String {
    format!("({first},{second})").replace('-', "−")
}
