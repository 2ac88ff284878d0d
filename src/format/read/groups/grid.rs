//! A rectangle of cells.

use std::ops::Range;

use crate::format::read::tokens::CellValue;

/// A view of cells that can be turned and trimmed without copying them. It is never empty.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    cells: &'a [CellValue],
    /// How far it is in `cells` to the next column, and to the next row.
    across: usize,
    down: usize,
    pub width: usize,
    pub height: usize,
}

impl<'a> Grid<'a> {
    pub fn new(cells: &'a [CellValue], width: usize) -> Self {
        Self { cells, across: 1, down: width, width, height: cells.len() / width }
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn row(self, row: usize) -> impl Iterator<Item = CellValue> + Clone {
        (0..self.width).map(move |column| self.cells[row * self.down + column * self.across])
    }

    pub fn cells(self) -> impl Iterator<Item = CellValue> + Clone {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    pub fn transposed(self) -> Self {
        let Self { cells, across, down, width, height } = self;
        Self { cells, across: down, down: across, width: height, height: width }
    }

    pub fn rows(self, rows: Range<usize>) -> Self {
        Self { cells: &self.cells[rows.start * self.down..], height: rows.len(), ..self }
    }

    pub fn every_other_column(self, from: usize) -> Self {
        let (cells, width) = (&self.cells[from * self.across..], (self.width - from).div_ceil(2));
        Self { cells, across: 2 * self.across, width, ..self }
    }
}
