//! Which cells of a rectangle are in a shape.

use std::ops::Range;

use super::PictureError;
use crate::model::{Board, Size};

#[derive(Clone)]
pub struct Stencil {
    pub width: u32,
    pub height: u32,
    /// In reading order.
    pub cells: Vec<bool>,
}

impl Stencil {
    pub fn from_fn(width: u32, height: u32, has: impl Fn(u32, u32) -> bool) -> Self {
        let cells = (0..width * height).map(|cell| has(cell / width, cell % width)).collect();
        Self { width, height, cells }
    }

    pub fn has(&self, row: u32, column: u32) -> bool {
        row < self.height && column < self.width && self.cells[(row * self.width + column) as usize]
    }

    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_in| is_in).count()
    }

    /// Without its empty margins. `None` if it is all margin.
    pub fn cropped(&self) -> Option<Self> {
        let span = |length: u32, is_used: &dyn Fn(u32) -> bool| {
            Some((0..length).find(|&it| is_used(it))?..(0..length).rfind(|&it| is_used(it))? + 1)
        };
        let rows = span(self.height, &|row| (0..self.width).any(|column| self.has(row, column)))?;
        let columns = span(self.width, &|column| rows.clone().any(|row| self.has(row, column)))?;
        let has = |row, column| self.has(rows.start + row, columns.start + column);
        Some(Self::from_fn(columns.len() as u32, rows.len() as u32, has))
    }

    /// At another size. A cell is in if at least `percent` of what it covers was, and some was.
    pub fn resized(&self, width: u32, height: u32, percent: usize) -> Self {
        let covered = |place: u32, new: u32, old: u32| -> Range<u32> {
            let edge = |place: u32| (u64::from(place) * u64::from(old) / u64::from(new)) as u32;
            edge(place)..edge(place + 1).max(edge(place) + 1)
        };
        Self::from_fn(width, height, |row, column| {
            let (rows, columns) =
                (covered(row, height, self.height), covered(column, width, self.width));
            let area = rows.len() * columns.len();
            let inside = rows.map(|row| columns.clone().filter(|&it| self.has(row, it)).count());
            100 * inside.sum::<usize>() >= (percent * area).max(1)
        })
    }

    /// At this size, or a little more if its strokes must be thickened: a knight needs three
    /// squares to turn in.
    pub fn for_a_knight(&self, width: u32, height: u32) -> Self {
        let (plain, touched) = (self.resized(width, height, 50), self.resized(width, height, 0));
        let is_roomy = |stencil: &Self| 3 * stencil.cores().grown().count() > 2 * stencil.count();
        if is_roomy(&plain) && 2 * plain.count() > touched.count() {
            plain
        } else if is_roomy(&touched) {
            touched
        } else {
            touched.grown()
        }
    }

    /// The cells whose eight neighbours are in too.
    fn cores(&self) -> Self {
        Self::from_fn(self.width, self.height, |row, column| {
            self.around(row + 1, column + 1).all(|it| it)
        })
    }

    /// One cell thicker on every side.
    fn grown(&self) -> Self {
        Self::from_fn(self.width + 2, self.height + 2, |row, column| {
            self.around(row, column).any(|it| it)
        })
    }

    /// The three by three cells that end at this one.
    fn around(&self, row: u32, column: u32) -> impl Iterator<Item = bool> {
        (0..9).map(move |it| self.has(row.wrapping_sub(it / 3), column.wrapping_sub(it % 3)))
    }

    pub fn board(&self) -> Result<Board, PictureError> {
        let too_large = |_| PictureError::TooManySquares { most: Size::LARGEST_AREA };
        let size = Size::new(self.width, self.height).map_err(too_large)?;
        let holes = (0..size.area()).filter(|&index| !self.cells[index as usize]);
        Board::from_indices(size, holes.collect()).map_err(|_| PictureError::Empty)
    }
}
