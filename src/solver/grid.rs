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

    #[inline(always)]
    pub fn land(&self, from: Cell, leap: usize) -> Cell {
        from.wrapping_add_signed(self.offsets[leap & 7])
    }

    /// A byte for each cell: `margin` outside the board, and inside it `value` of the set of leaps
    /// that stay in the rectangle.
    pub fn filled(&self, margin: u8, value: fn(u8) -> u8) -> Vec<u8> {
        let (width, height) = (self.size.width(), self.size.height());
        let mut cells = vec![margin; self.len()];
        for row in 0..height {
            let first = self.cell_at(row, 0);
            if row > 2 && row + 2 < height {
                let above = first - self.stride;
                cells.copy_within(above..above + width as usize, first);
                continue;
            }
            for column in 0..width {
                let from = self.size.index_at(row, column);
                let stays = |leap: &usize| self.size.land(from, LEAPS[*leap]).is_some();
                let leaps = (0..8).filter(stays).fold(0, |set, leap| set | 1 << leap);
                cells[first + column as usize] = value(leaps);
            }
        }
        cells
    }
}
