//! A rectangle of cells.

use std::ops::Range;

use crate::format::read::tokens::CellValue;

/// A view of cells that can be turned and trimmed without copying them.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    cells: &'a [CellValue],
    first: isize,
    /// How far it is in `cells` to the next column, and to the next row.
    across: isize,
    down: isize,
    pub width: usize,
    pub height: usize,
}

impl<'a> Grid<'a> {
    pub fn new(cells: &'a [CellValue], width: usize) -> Self {
        Self {
            cells,
            first: 0,
            across: 1,
            down: width as isize,
            width,
            height: cells.len() / width,
        }
    }

    pub fn row(self, row: usize) -> impl Iterator<Item = CellValue> {
        let first = self.first + row as isize * self.down;
        (0..self.width as isize)
            .map(move |column| self.cells[(first + column * self.across) as usize])
    }

    pub fn cells(self) -> impl Iterator<Item = CellValue> {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    pub fn transposed(self) -> Self {
        Self {
            across: self.down,
            down: self.across,
            width: self.height,
            height: self.width,
            ..self
        }
    }

    pub fn upside_down(self) -> Self {
        Self {
            first: self.first + (self.height as isize - 1) * self.down,
            down: -self.down,
            ..self
        }
    }

    pub fn without_top(self) -> Self {
        Self { first: self.first + self.down, height: self.height - 1, ..self }
    }

    pub fn columns(self, columns: Range<usize>) -> Self {
        Self {
            first: self.first + columns.start as isize * self.across,
            width: columns.len(),
            ..self
        }
    }

    pub fn every_other_column(self, from: usize) -> Self {
        let (first, width) =
            (self.first + from as isize * self.across, (self.width - from).div_ceil(2));
        Self { first, across: 2 * self.across, width, ..self }
    }
}
