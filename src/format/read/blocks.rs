//! Stacking rows of one length into blocks, and finding the grids in each block.

use std::mem;
use std::ops::Range;

use super::finds::Find;
use super::grid::Grid;
use super::labels::is_label_line;
use super::lexer::Lexer;
use super::rows::{LONGEST_ROW, Layout, Row, each_row};
use super::survey::MOST_CELLS;
use super::token::{Cell, GAP, Token};
use super::{ReadError, Reader};

/// A block may hold many tours, one under another, but not without end.
const MOST_ROWS: usize = 1_000_000;
/// So many ways to cut a block are tried, and no more.
const MOST_CUTS: usize = 4;

#[derive(Default)]
struct Block {
    width: usize,
    cells: Vec<Cell>,
    numbers: usize,
    spans: Vec<Range<usize>>,
    distances: Vec<u8>,
    /// A row of another length next to the block: where it starts, and its length.
    odd_row: Option<(usize, usize)>,
}

impl Reader<'_> {
    pub(super) fn find_grids(&mut self, layout: Option<Layout>) {
        let Some(layout) = layout else { return };
        let (text, survey) = (self.text, self.survey);
        // Rows of marks that do not fit the block are ornaments, or the empty top of the next one.
        let (mut block, mut marks) = (Block::default(), Block::default());
        let mut last_row = None;
        each_row(text, survey, layout, &mut |row: &Row| {
            let width = row.cells.len();
            if width != block.width && row.numbers == 0 {
                if !marks.has_room_for(width) {
                    marks.restart(width);
                }
                return marks.push(row);
            }
            let could_belong = !row.has_words && row.numbers > 0 && !is_label_line(&row.cells);
            let this_row = could_belong.then_some((row.span.start, width));
            if !block.has_room_for(width) {
                let is_near = row.distance <= block.distances.last().copied().unwrap_or(0).min(2);
                block.odd_row = block.odd_row.or(this_row.filter(|_| is_near));
                self.read_block(&block, layout);
                block.restart(width);
                if marks.width == width {
                    mem::swap(&mut block, &mut marks);
                } else {
                    block.odd_row = last_row.filter(|_| is_near);
                }
            }
            marks.restart(0);
            last_row = this_row;
            block.push(row);
        });
        self.read_block(&block, layout);
    }

    fn read_block(&mut self, block: &Block, layout: Layout) {
        if block.width == LONGEST_ROW {
            self.finds.refuse(ReadError::TooLarge);
            return;
        }
        let height = block.spans.len();
        if block.numbers == 0 || height == 1 && block.numbers < self.survey.numbers {
            return;
        }
        let mut best = self.read_parts(block, &|_| false);
        let is_perfect = |finds: &[Find]| finds.len() == 1 && finds[0].slips() == 0;
        let score = |finds: &[Find]| finds.iter().map(|find| find.score).sum::<usize>();
        let period = block.period();
        let mut least = block.distances[1..].iter().copied().min();
        for _ in 0..MOST_CUTS {
            if is_perfect(&best) {
                break;
            }
            least = block.distances[1..].iter().copied().filter(|&it| Some(it) > least).min();
            let parts = match (least, period) {
                (Some(least), _) => self.read_parts(block, &|row| block.distances[row] >= least),
                (None, Some(period)) => self.read_parts(block, &|row| row % period == 0),
                (None, None) => break,
            };
            if score(&parts) > score(&best) {
                best = parts;
            }
            if least.is_none() {
                break;
            }
        }
        let is_whole = best.len() <= 1;
        if best.is_empty() && height > 1 && block.width > 2 && layout == Layout::Lines {
            if let Some(odd_row) = block.odd_row.filter(|_| !self.finds.has_refusal()) {
                self.finds.refuse(ragged(self.text, odd_row, block.width));
            }
        }
        for mut find in best {
            // A row that has merely lost a number also fits the columns, but spoils the moves.
            if matches!(layout, Layout::Columns { .. }) && find.slips() > 1 {
                continue;
            }
            if let Some((start, length)) = block.odd_row.filter(|_| is_whole)
                && find.may_be_a_piece(length > 2 && length.abs_diff(block.width) == 1)
            {
                find.odd_row = Some(((start, length), block.width));
            }
            self.finds.add(find);
        }
    }

    /// Reads the block as grids, a new one beginning at each row for which `is_first` holds.
    fn read_parts(&mut self, block: &Block, is_first: &dyn Fn(usize) -> bool) -> Vec<Find> {
        let (mut finds, mut first) = (Vec::new(), 0);
        for end in 1..=block.spans.len() {
            if end == block.spans.len() || is_first(end) {
                let cells = &block.cells[first * block.width..end * block.width];
                let span = block.spans[first].start..block.spans[end - 1].end;
                finds.extend(self.read_grid(Grid::new(cells, block.width), span));
                first = end;
            }
            if finds.len() > super::finds::MOST_FINDS {
                break;
            }
        }
        finds
    }
}

impl Block {
    fn has_room_for(&self, width: usize) -> bool {
        width == self.width && self.spans.len() < MOST_ROWS && self.cells.len() <= MOST_CELLS
    }

    fn restart(&mut self, width: usize) {
        self.cells.clear();
        self.spans.clear();
        self.distances.clear();
        (self.width, self.numbers, self.odd_row) = (width, 0, None);
    }

    fn push(&mut self, row: &Row) {
        self.cells.extend_from_slice(&row.cells);
        self.spans.push(row.span.clone());
        self.distances.push(row.distance);
        self.numbers += row.numbers;
    }

    /// The height of each tour, if the numbers suggest several with nothing between them.
    fn period(&self) -> Option<usize> {
        let highest = self.cells.iter().copied().filter(|&cell| cell < GAP).max()?;
        let rows = (highest as usize).div_ceil(self.width);
        let repeats = rows > 2 && rows < self.spans.len() && self.spans.len().is_multiple_of(rows);
        (repeats && self.numbers > highest as usize + 1).then_some(rows)
    }
}

/// The refusal for a row, given by its start and length, among rows of another length.
pub(super) fn ragged(text: &str, (start, found): (usize, usize), expected: usize) -> ReadError {
    let line = 1 + Lexer::new(&text[..start]).filter(|&token| token == Token::LineEnd).count();
    ReadError::Ragged { line, found, expected }
}
