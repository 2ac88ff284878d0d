//! A board laid out with a margin, so that a leap is an addition and never needs an edge test.

use crate::model::{Index, LEAPS, Size};

/// A square's place in a [`Grid`].
pub(super) type Cell = usize;

/// Two spare rows above and below, and two or three spare columns between one row and the next.
/// Rows are an odd number of cells apart, so a cell's parity is its colour.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub size: Size,
    stride: usize,
    offsets: [isize; 8],
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let stride = (size.width() as usize + 2) | 1;
        let offsets = LEAPS.map(|leap| (leap.rows * stride as i32 + leap.columns) as isize);
        Self { size, stride, offsets }
    }

    /// How many cells there are, margin included.
    pub fn len(&self) -> usize {
        (self.size.height() as usize + 4) * self.stride + 2
    }

    /// How many cells apart the rows are.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn cell_at(&self, row: u32, column: u32) -> Cell {
        (row as usize + 2) * self.stride + column as usize + 2
    }

    pub fn cell(&self, index: Index) -> Cell {
        let (row, column) = self.size.row_and_column(index);
        self.cell_at(row, column)
    }

    pub fn row_and_column(&self, cell: Cell) -> (u32, u32) {
        let (cell, stride) = (cell as u32 - 2, self.stride as u32);
        (cell / stride - 2, cell % stride)
    }

    pub fn land(&self, from: Cell, leap: usize) -> Cell {
        from.wrapping_add_signed(self.offsets[leap & 7])
    }
}
