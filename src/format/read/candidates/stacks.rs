//! Finding the grids in a block of rows, which may hold several.

use std::borrow::Cow;
use std::iter::successors;
use std::ops::Range;

use super::candidate::{Candidate, total_score};
use super::pool::MOST_CANDIDATES;
use super::reader::Reader;
use crate::format::read::ReadError;
use crate::format::read::groups::{
    Block, Grid, LONGEST_ROW, Layout, SPACE, each_aligned_part, each_block,
};
use crate::format::read::tokens::UNVISITED;

/// So many ways to cut a block are tried, and no more.
const MOST_CUTS: usize = 4;

impl Reader<'_> {
    pub fn find_grids(&mut self, layout: Option<Layout>) {
        let Some(layout) = layout else { return };
        self.find_grids_in(0..self.text.len(), layout);
    }

    pub fn find_aligned_grids(&mut self) {
        each_aligned_part(self.text, &mut |part, columns| {
            self.find_grids_in(part, Layout::Columns(columns));
        });
    }

    fn find_grids_in(&mut self, part: Range<usize>, layout: Layout) {
        each_block(self.text, part, self.survey, layout, &mut |block| {
            self.read_block(block, layout)
        });
    }

    fn read_block(&mut self, block: &Block, layout: Layout) {
        if block.width == LONGEST_ROW {
            return self.pool.refuse(ReadError::TooLarge);
        }
        let height = block.spans.len();
        if block.numbers == 0 || height == 1 && block.numbers < self.survey.numbers {
            return;
        }
        let candidates = self.read_best_parts(block);
        let odd_row = block.odd_row();
        let is_table = height > 1 && block.width > 2 && layout == Layout::Lines;
        let is_unexplained = is_table && candidates.is_empty() && self.pool.refusal.is_none();
        if let Some(row) = odd_row.filter(|_| is_unexplained) {
            self.pool.refuse(row.refusal(self.text));
        }
        let is_whole = candidates.len() == 1;
        for mut candidate in candidates {
            let is_by_columns = matches!(layout, Layout::Columns(_));
            if is_by_columns {
                // Any stray number under a grid fits the columns, so one more step proves nothing.
                candidate.score = candidate.score.saturating_sub(Candidate::SCORE_A_STEP).max(1);
            }
            // A row that has merely lost a number also fits the columns, but spoils the moves.
            if !is_by_columns || candidate.slips() <= 1 {
                candidate.odd_row =
                    odd_row.filter(|row| is_whole && candidate.may_be_a_piece(row.nearly_fits()));
                candidate.row_below = block.row_below().filter(|_| is_whole);
                self.pool.add(candidate);
            }
        }
    }

    /// Reads the block whole, cut where the text sets rows apart, or cut where the numbers repeat.
    fn read_best_parts(&mut self, block: &Block) -> Vec<Candidate> {
        let mut best = self.read_parts(block, &|_| false, 0);
        let is_tour = |whole: &Candidate| whole.slips() == 0 && whole.is_full();
        if best.first().is_some_and(|whole| is_tour(whole) || whole.is_most_of(block.numbers)) {
            return best;
        }
        let mut cut = |is_first: &dyn Fn(usize) -> bool, wins_ties: bool, height: usize| {
            let parts = self.read_parts(block, is_first, height);
            if total_score(&parts) + usize::from(wins_ties) > total_score(&best) {
                best = parts;
            }
        };
        let above = |least: Option<u8>| {
            block.distances[1..].iter().copied().filter(|&it| Some(it) > least).min()
        };
        for least in successors(above(None), |&least| above(Some(least))).skip(1).take(MOST_CUTS) {
            // An empty board printed above the tour scores nothing, and is no part of it.
            cut(&|row| block.distances[row] >= least, least >= SPACE, 0);
        }
        if let Some(period) = block.period() {
            cut(&|row| row % period == 0, false, period);
        }
        best
    }

    /// Reads the block as grids, a new one beginning at each row for which `is_first` holds.
    /// One that is cut short is made up to `height` with unvisited rows.
    fn read_parts(
        &mut self,
        block: &Block,
        is_first: &dyn Fn(usize) -> bool,
        height: usize,
    ) -> Vec<Candidate> {
        let (mut candidates, mut first) = (Vec::new(), 0);
        for end in 1..=block.spans.len() {
            if end == block.spans.len() || is_first(end) {
                let mut cells = Cow::from(&block.cells[first * block.width..end * block.width]);
                if end - first < height {
                    cells.to_mut().resize(height * block.width, UNVISITED);
                }
                let span = block.spans[first].start..block.spans[end - 1].end;
                candidates.extend(self.read_across(Grid::new(&cells, block.width), span));
                first = end;
            }
            if candidates.len() > MOST_CANDIDATES {
                break;
            }
        }
        candidates
    }
}
