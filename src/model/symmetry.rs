//! The turns and reflections of a board.

use super::{Index, Size};

/// A motion of the board that leaves a tour's lines where they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Symmetry {
    /// Turning by 90 degrees.
    QuarterTurn,
    /// Turning by 180 degrees.
    HalfTurn,
    /// Exchanging left and right.
    LeftRight,
    /// Exchanging top and bottom.
    TopBottom,
    /// Reflecting in the diagonal from the top left.
    FallingDiagonal,
    /// Reflecting in the diagonal from the bottom left.
    RisingDiagonal,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] = [
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    /// Whether it swaps rows with columns, then flips the rows, then flips the columns.
    pub(crate) fn motion(self) -> (bool, bool, bool) {
        match self {
            Self::QuarterTurn => (true, false, true),
            Self::HalfTurn => (false, true, true),
            Self::LeftRight => (false, false, true),
            Self::TopBottom => (false, true, false),
            Self::FallingDiagonal => (true, false, false),
            Self::RisingDiagonal => (true, true, true),
        }
    }

    /// The word for it in links and on the command line, such as `half-turn`.
    pub fn name(self) -> &'static str {
        match self {
            Self::QuarterTurn => "quarter-turn",
            Self::HalfTurn => "half-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::FallingDiagonal => "falling-diagonal",
            Self::RisingDiagonal => "rising-diagonal",
        }
    }

    /// The square that the motion takes this one to, unless it does not fit the rectangle.
    pub(crate) fn image(self, size: Size, index: Index) -> Option<Index> {
        let (swaps, flips_rows, flips_columns) = self.motion();
        let (row, column) = size.row_and_column(index);
        let (row, column) = if swaps { (column, row) } else { (row, column) };
        let flipped = |flips, place, side: u32| if flips { side - 1 - place } else { place };
        (!swaps || size.width() == size.height()).then(|| {
            size.index_at(
                flipped(flips_rows, row, size.height()),
                flipped(flips_columns, column, size.width()),
            )
        })
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::QuarterTurn => "Quarter turn",
            Self::HalfTurn => "Half turn",
            Self::LeftRight => "Left-right mirror",
            Self::TopBottom => "Top-bottom mirror",
            Self::FallingDiagonal => "Mirror in the falling diagonal",
            Self::RisingDiagonal => "Mirror in the rising diagonal",
        }
    }
}
