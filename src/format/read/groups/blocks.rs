//! Stacking rows of one length into blocks.

use std::mem;
use std::ops::Range;

use super::labels::is_label_line;
use super::rows::{CHANGE, Layout, Row, SPACE, each_row};
use crate::format::read::ReadError;
use crate::format::read::tokens::{CellValue, GAP, Lexer, MOST_CELLS, Survey, Token};

/// A block may hold many tours, one under another, but not without end.
const MOST_ROWS: usize = 1_000_000;

#[derive(Default)]
pub struct Block {
    pub width: usize,
    pub cells: Vec<CellValue>,
    pub numbers: usize,
    pub spans: Vec<Range<usize>>,
    pub distances: Vec<u8>,
    /// The rows of another length that lie next to the block, and may belong to it.
    above: Option<OddRow>,
    below: Option<OddRow>,
}

pub fn each_block(
    text: &str,
    part: Range<usize>,
    survey: &Survey,
    layout: Layout,
    take: &mut dyn FnMut(&Block),
) {
    // Rows of marks that do not fit the block are ornaments, or the empty top of the next one.
    let (mut block, mut marks) = (Block::default(), Block::default());
    let mut last_row = None;
    each_row(text, part, survey, layout, &mut |row: &Row| {
        let width = row.cells.len();
        if width != block.width && row.numbers == 0 {
            if !marks.has_room_for(width) {
                marks.restart(width);
            }
            return marks.push(row);
        }
        let could_belong = row.numbers > 0 && !is_label_line(&row.cells);
        let (start, has_words) = (row.span.start, row.has_words);
        let this_row = could_belong.then_some(OddRow {
            start,
            found: width,
            expected: block.width,
            has_words,
        });
        if !block.has_room_for(width) {
            let is_near =
                row.distance & !CHANGE <= block.distances.last().copied().unwrap_or(0).min(SPACE);
            block.below = this_row.filter(|row| is_near && row.is_mostly_cells());
            take(&block);
            block.restart(width);
            if marks.width == width {
                mem::swap(&mut block, &mut marks);
            } else {
                let above = last_row.map(|row| OddRow { expected: width, ..row });
                block.above = above.filter(|row| is_near && row.is_mostly_cells());
            }
        }
        marks.restart(0);
        last_row = this_row;
        block.push(row);
    });
    take(&block);
}

impl Block {
    pub fn odd_row(&self) -> Option<OddRow> {
        [self.above, self.below].into_iter().flatten().min_by_key(|row| row.has_words)
    }

    /// Numbers under the block that could be more of it.
    pub fn row_below(&self) -> Option<OddRow> {
        self.below.filter(|row| !row.has_words)
    }

    fn has_room_for(&self, width: usize) -> bool {
        width == self.width && self.spans.len() < MOST_ROWS && self.cells.len() <= MOST_CELLS
    }

    fn restart(&mut self, width: usize) {
        self.cells.clear();
        self.spans.clear();
        self.distances.clear();
        (self.width, self.numbers, self.above, self.below) = (width, 0, None, None);
    }

    fn push(&mut self, row: &Row) {
        self.cells.extend_from_slice(&row.cells);
        self.spans.push(row.span.clone());
        self.distances.push(row.distance);
        self.numbers += row.numbers;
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
    start: usize,
    found: usize,
    expected: usize,
    has_words: bool,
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

    /// Counted from 1.
    pub fn line(self, text: &str) -> usize {
        1 + Lexer::new(&text[..self.start]).filter(|&token| token == Token::LineEnd).count()
    }

    pub fn refusal(self, text: &str) -> ReadError {
        ReadError::Ragged { line: self.line(text), found: self.found, expected: self.expected }
    }
}
