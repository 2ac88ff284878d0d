//! The ways to name a square: as in chess, or by two numbers.

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// How squares are named, and how a square given as two numbers is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Axes {
    /// `e4`. Two numbers are read as for [`Axes::RowCol`].
    #[default]
    Chess,
    /// The row and then the column, from the top left.
    RowCol,
    /// The column and then the row, from the bottom left.
    XY,
}

impl Axes {
    pub const ALL: [Self; 3] = [Self::Chess, Self::RowCol, Self::XY];

    /// Its name in flags and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::RowCol => "row-col",
            Self::XY => "x-y",
        }
    }
}

/// The axes, and the number of the first row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Naming {
    pub axes: Axes,
    pub from_one: bool,
}

impl Naming {
    /// The square's two numbers. A square above the board has a negative row.
    pub fn pair(self, size: Size, square: Square) -> (i64, i64) {
        let (file, rank) = (i64::from(square.file()), i64::from(square.rank()));
        let first = i64::from(self.from_one);
        match self.axes {
            Axes::Chess | Axes::RowCol => {
                (i64::from(size.height()) - 1 - rank + first, file + first)
            }
            Axes::XY => (file + first, rank + first),
        }
    }

    /// The square that has these two numbers, if it is on the board.
    pub fn square(self, size: Size, pair: (u64, u64)) -> Option<Square> {
        let first = u64::from(self.from_one);
        let (one, other) = (pair.0.checked_sub(first)?, pair.1.checked_sub(first)?);
        let (width, height) = (u64::from(size.width()), u64::from(size.height()));
        let (file, rank) = match self.axes {
            Axes::Chess | Axes::RowCol => (other, (height - 1).checked_sub(one)?),
            Axes::XY => (one, other),
        };
        (file < width && rank < height).then(|| Square::new(file as u16, rank as u16))
    }

    /// `e4`, or `(4,4)`. Either can be typed back.
    pub fn name(self, size: Size, square: Square) -> String {
        if self.axes == Axes::Chess {
            return square.to_string();
        }
        let (one, other) = self.pair(size, square);
        format!("({one},{other})")
    }
}
