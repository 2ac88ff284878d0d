//! Ready-made boards with holes that have tours.

use super::{Board, Problem, Size, worded};

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Shape {
        Cross = "page-shape-cross",
        Diamond = "page-shape-diamond",
        Ring = "page-shape-ring",
    }
}

/// A larger diamond has edges of two-by-two steps. Each edge of single steps is all one colour,
/// and long ones take long to balance.
const LARGEST_SMOOTH_DIAMOND: u32 = 40;

impl Shape {
    pub const ALL: [Self; 3] = [Self::Cross, Self::Diamond, Self::Ring];

    /// The shape on a board of about this size. It has open and closed tours from every square.
    pub fn problem(self, near: Size) -> Problem {
        // With even sides, mirroring swaps the colours, so there are as many of each.
        let even = |side: u32, other: u32| (side.min(2 * other) & !1).max(8);
        let (width, height) =
            (even(near.width(), near.height()), even(near.height(), near.width()));
        let size = Size::new(width, height).unwrap_or(Size::CHESSBOARD);
        let mut holes = Vec::new();
        for row in 0..height {
            for column in 0..width {
                if self.is_hole(size, row.min(height - 1 - row), column.min(width - 1 - column)) {
                    holes.push(size.index_at(row, column));
                }
            }
        }
        Board::from_indices(size, holes).unwrap_or_else(|_| Board::new(size)).into()
    }

    /// For a square of the top left quarter.
    fn is_hole(self, size: Size, row: u32, column: u32) -> bool {
        let (width, height) = (size.width(), size.height());
        match self {
            Self::Cross => row < (height + 1) * 3 / 10 && column < (width + 1) * 3 / 10,
            Self::Ring => {
                let thickness = (width.min(height) / 4).max(3);
                row >= thickness && column >= thickness
            }
            Self::Diamond => {
                let step = if width.max(height) > LARGEST_SMOOTH_DIAMOND { 2 } else { 1 };
                let outer = |place: u32| place / step * step + step;
                2 * (outer(row) * width + outer(column) * height) <= width * height
            }
        }
    }
}
