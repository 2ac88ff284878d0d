//! Stacking rows of one length into blocks.

use std::mem;

use super::labels::is_label_line;
use super::rows::{CHANGE, Layout, Row, SPACE, each_row};
use crate::format::read::ReadError;
use crate::format::read::tokens::{CellValue, GAP, MOST_CELLS, Span, Survey};

/// A block may hold many tours, one under another, but not without end.
const MOST_ROWS: usize = 1_000_000;

#[derive(Default)]
pub struct Block {
    pub width: usize,
    pub cells: Vec<CellValue>,
    pub numbers: usize,
    pub spans: Vec<Span>,
    pub distances: Vec<u8>,
    /// The rows of another length that lie next to the block, and may belong to it.
    pub above: Option<OddRow>,
    pub below: Option<OddRow>,
    /// Whether there is a row of the block's own length above that one.
    pub resumes: bool,
}

pub fn each_block(text: &str, survey: &Survey, layout: Layout, take: &mut dyn FnMut(&Block)) {
    // Rows of marks that do not fit the block are ornaments, or the empty top of the next one.
    let (mut block, mut marks) = (Block::default(), Block::default());
    let mut last_row: Option<OddRow> = None;
    each_row(text, survey, layout, &mut |row: &Row| {
        let (found, numbers) = (row.cells.len(), row.cells.iter().filter(|&&it| it < GAP).count());
        if found != block.width && numbers == 0 {
            if !marks.has_room_for(found) {
                marks = Block::default();
            }
            return marks.push(row, numbers);
        }
        let odd = OddRow { line: row.line, found, expected: block.width, has_words: row.has_words };
        let this_row = (numbers > 0 && !is_label_line(&row.cells)).then_some(odd);
        if !block.has_room_for(found) {
            let is_near =
                row.distance & !CHANGE <= block.distances.last().copied().unwrap_or(0).min(SPACE);
            let could_belong = |row: &OddRow| is_near && row.is_mostly_cells();
            block.below = this_row.filter(could_belong);
            take(&mem::take(&mut block));
            if marks.width == found {
                mem::swap(&mut block, &mut marks);
            } else if let Some(last) = last_row {
                block.above = Some(OddRow { expected: found, ..last }).filter(could_belong);
                block.resumes = last.expected == found;
            }
        }
        marks = Block::default();
        last_row = this_row;
        block.push(row, numbers);
    });
    take(&block);
}

impl Block {
    fn has_room_for(&self, width: usize) -> bool {
        width == self.width && self.spans.len() < MOST_ROWS && self.cells.len() <= MOST_CELLS
    }

    fn push(&mut self, row: &Row, numbers: usize) {
        self.cells.extend_from_slice(&row.cells);
        self.spans.push(row.span.clone());
        self.distances.push(row.distance);
        (self.width, self.numbers) = (row.cells.len(), self.numbers + numbers);
    }

    /// The height of each tour, if the numbers suggest several with nothing between them.
    pub fn period(&self) -> Option<usize> {
        let highest = self.cells.iter().copied().filter(|&cell| cell < GAP).max()?;
        let rows = (highest as usize).div_ceil(self.width);
        let repeats = rows > 2 && rows < self.spans.len();
        (repeats && self.numbers > highest as usize + 1).then_some(rows)
    }
}

/// A row that may belong to the grid next to it, but has another length.
#[derive(Clone, Copy)]
pub struct OddRow {
    pub line: usize,
    found: usize,
    expected: usize,
    pub has_words: bool,
}

impl OddRow {
    /// A row of two is more likely a heading such as `3 7`.
    pub fn nearly_fits(self) -> bool {
        !self.has_words && self.found > 2 && self.found.abs_diff(self.expected) == 1
    }

    /// A word in place of a cell, as `inf` may be, cuts a row short. A heading has fewer numbers.
    fn is_mostly_cells(self) -> bool {
        !self.has_words || self.found > 2 && 2 * self.found >= self.expected
    }

    pub fn refusal(self) -> ReadError {
        ReadError::Ragged { line: self.line, found: self.found, expected: self.expected }
    }
}
