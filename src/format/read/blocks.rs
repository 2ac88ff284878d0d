//! Stacking rows of one length into blocks, and finding the grids in each block.

use std::iter::successors;
use std::mem;
use std::ops::Range;

use super::finds::{Find, MOST_FINDS};
use super::grid::Grid;
use super::labels::is_label_line;
use super::lexer::Lexer;
use super::rows::{LONGEST_ROW, Layout, Row, SPACE, each_row};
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
                let is_near =
                    row.distance <= block.distances.last().copied().unwrap_or(0).min(SPACE);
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
            return self.finds.refuse(ReadError::TooLarge);
        }
        let height = block.spans.len();
        if block.numbers == 0 || height == 1 && block.numbers < self.survey.numbers {
            return;
        }
        let finds = self.read_best_parts(block);
        let odd_row =
            block.odd_row.map(|(start, found)| OddRow { start, found, expected: block.width });
        let is_table = height > 1 && block.width > 2 && layout == Layout::Lines;
        if let Some(row) =
            odd_row.filter(|_| is_table && finds.is_empty() && !self.finds.has_refusal())
        {
            self.finds.refuse(row.refusal(self.text));
        }
        let is_whole = finds.len() == 1;
        for mut find in finds {
            let is_by_columns = matches!(layout, Layout::Columns { .. });
            if is_by_columns {
                // Any stray number under a grid fits the columns, so one more step proves nothing.
                find.score = find.score.saturating_sub(Find::SCORE_A_STEP).max(1);
            }
            // A row that has merely lost a number also fits the columns, but spoils the moves.
            if !is_by_columns || find.slips() <= 1 {
                find.odd_row =
                    odd_row.filter(|row| is_whole && find.may_be_a_piece(row.nearly_fits()));
                self.finds.add(find);
            }
        }
    }

    /// Reads the block whole, cut where the text sets rows apart, or cut where the numbers repeat.
    fn read_best_parts(&mut self, block: &Block) -> Vec<Find> {
        let mut best = self.read_parts(block, &|_| false);
        let is_tour = |whole: &Find| whole.slips() == 0 && whole.is_full();
        if best.first().is_some_and(|whole| is_tour(whole) || whole.is_most_of(block.numbers)) {
            return best;
        }
        let score = |finds: &[Find]| finds.iter().map(|find| find.score).sum::<usize>();
        let mut cut = |is_first: &dyn Fn(usize) -> bool, wins_ties: bool| {
            let parts = self.read_parts(block, is_first);
            if score(&parts) + usize::from(wins_ties) > score(&best) {
                best = parts;
            }
        };
        let above = |least: Option<u8>| {
            block.distances[1..].iter().copied().filter(|&it| Some(it) > least).min()
        };
        for least in successors(above(None), |&least| above(Some(least))).skip(1).take(MOST_CUTS) {
            // An empty board printed above the tour scores nothing, and is no part of it.
            cut(&|row| block.distances[row] >= least, least >= SPACE);
        }
        if let Some(period) = block.period() {
            cut(&|row| row % period == 0, false);
        }
        best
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
            if finds.len() > MOST_FINDS {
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

/// A row that may belong to the grid next to it, but has another length.
#[derive(Clone, Copy)]
pub(super) struct OddRow {
    start: usize,
    found: usize,
    expected: usize,
}

impl OddRow {
    /// A row of two is more likely a heading such as `3 7`.
    fn nearly_fits(self) -> bool {
        self.found > 2 && self.found.abs_diff(self.expected) == 1
    }

    pub fn refusal(self, text: &str) -> ReadError {
        let ends = Lexer::new(&text[..self.start]).filter(|&token| token == Token::LineEnd);
        ReadError::Ragged { line: 1 + ends.count(), found: self.found, expected: self.expected }
    }
}
