//! Finding the grids in a block of rows, which may hold several, stacked or side by side.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::Reader;
use super::candidate::{Candidate, total_score};
use super::gaps::SHORTEST_TOUR;
use super::pool::MOST_CANDIDATES;
use super::reading::Reading;
use crate::format::read::ReadError;
use crate::format::read::groups::{Block, Grid, LONGEST_ROW, Layout, OddRow, SPACE, each_block};
use crate::format::read::remarks::Note;
use crate::format::read::tokens::{GAP, Span, UNVISITED};

/// So many ways to cut a block are tried, and no more.
const MOST_CUTS: usize = 4;

impl Reader<'_> {
    pub fn find_grids(&mut self, layout: Option<Layout>) {
        let Some(layout) = layout else { return };
        each_block(self.text, self.survey, layout, &mut |block| self.read_block(block, layout));
    }

    fn read_block(&mut self, block: &Block, layout: Layout) {
        if block.width == LONGEST_ROW {
            return self.pool.refuse(ReadError::TooLarge);
        }
        let height = block.spans.len();
        let may_be_grid = block.numbers > 0 && (height > 1 || block.numbers >= self.survey.numbers);
        let candidates = if may_be_grid { self.read_best_parts(block) } else { Vec::new() };
        let odd_row = block.above.into_iter().chain(block.below).min_by_key(|row| row.has_words);
        // Blanks and empty fields make cells that the author may not count.
        let is_as_written = matches!(layout, Layout::Lines | Layout::Brackets);
        let is_table = block.width > 2 && block.numbers > 0 && (height > 1 || block.resumes);
        if let Some(row) = odd_row.filter(|_| is_as_written && is_table && candidates.is_empty()) {
            self.pool.refuse(row.refusal());
        }
        let is_whole = candidates.len() == 1;
        let is_by_columns = matches!(layout, Layout::Columns { .. });
        // A row that has merely lost a number also fits the columns, but spoils the moves.
        for mut candidate in candidates.into_iter().filter(|it| !is_by_columns || it.slips() <= 1) {
            if is_by_columns {
                // Any stray number under a grid fits the columns, so one more step proves nothing.
                candidate.score = candidate.score.saturating_sub(Candidate::SCORE_A_STEP).max(1);
            }
            let cutting = odd_row.filter(|&row| is_whole && is_cut_off(&candidate.reading, row));
            candidate.refusal = candidate.refusal.or(cutting.map(OddRow::refusal));
            let below = block.below.filter(|row| is_whole && !row.has_words);
            candidate.reading.notes.extend(below.map(|row| Note::RowNotRead { line: row.line }));
            self.pool.add(candidate);
        }
    }

    /// Reads the block whole, cut where the text sets rows apart, or cut where the numbers repeat.
    fn read_best_parts(&mut self, block: &Block) -> Vec<Candidate> {
        let (rows, mut best) = (block.spans.len(), self.read_parts(block, &[], 0));
        let is_tour = |whole: &Candidate| whole.slips() == 0 && whole.is_full();
        if best.first().is_some_and(|whole| is_tour(whole) || whole.is_most_of(block.numbers)) {
            return best;
        }
        let distances = BTreeSet::from_iter(&block.distances[1..]).into_iter().skip(1);
        let by_distance = distances.take(MOST_CUTS).map(|&least| {
            let cuts = Vec::from_iter((1..rows).filter(|&row| block.distances[row] >= least));
            // An empty board printed above the tour scores nothing, and is no part of it.
            (cuts, 0, least >= SPACE)
        });
        let by_period = block.period().map(|it| ((it..rows).step_by(it).collect(), it, false));
        for (cuts, height, wins_ties) in by_distance.chain(by_period) {
            let parts = self.read_parts(block, &cuts, height);
            if total_score(&parts) + usize::from(wins_ties) > total_score(&best) {
                best = parts;
            }
        }
        best
    }

    /// Reads the block as grids, a new one beginning at each of the rows in `cuts`.
    /// One that is cut short is made up to `height` with unvisited rows.
    fn read_parts(&mut self, block: &Block, cuts: &[usize], height: usize) -> Vec<Candidate> {
        let (mut candidates, mut first) = (Vec::new(), 0);
        for &end in cuts.iter().chain([&block.spans.len()]) {
            let mut cells = Cow::from(&block.cells[first * block.width..end * block.width]);
            if end - first < height {
                cells.to_mut().resize(height * block.width, UNVISITED);
            }
            let span = block.spans[first].start..block.spans[end - 1].end;
            candidates.extend(self.read_across(Grid::new(&cells, block.width), span));
            first = end;
            if candidates.len() > MOST_CANDIDATES {
                break;
            }
        }
        candidates
    }

    /// Reads the cells as one grid, or as several if the knight moves better on those.
    fn read_across(&mut self, grid: Grid, span: Span) -> Vec<Candidate> {
        let mut best = Vec::from_iter(self.read_grid(grid, span.clone()));
        if grid.width < 6 || grid.height < 3 || best.iter().any(Candidate::is_convincing) {
            return best;
        }
        let ways = equal_cuts(grid).chain([cuts_after_whole_grids(grid)]);
        for cuts in ways.filter(|cuts| cuts.len() > 2) {
            // The grids share their lines, so each is given its share of the bytes.
            let share = span.len() / (cuts.len() - 1);
            let part = |(cut, start): (&[usize], usize)| {
                let columns = grid.transposed().rows(cut[0]..cut[1]).transposed();
                self.read_grid(columns, start..start + share).filter(Candidate::is_convincing)
            };
            let parts = cuts.windows(2).zip((span.start..).step_by(share.max(1))).map(part);
            let parts = parts.collect::<Option<Vec<_>>>().unwrap_or_default();
            if total_score(&parts) > total_score(&best) {
                best = parts;
            }
        }
        best
    }
}

/// As many equal parts as the highest number suggests. Labels may make that seem one more.
fn equal_cuts(grid: Grid) -> impl Iterator<Item = Vec<usize>> {
    let numbers = grid.cells().filter(|cell| (1..GAP).contains(cell));
    let (count, highest) =
        numbers.fold((0, 1), |(count, highest), cell| (count + 1, cell.max(highest)));
    let parts = count / highest as usize;
    let fits = move |&parts: &usize| parts > 1 && grid.width.is_multiple_of(parts);
    let counts = (parts.saturating_sub(1)..=parts + 1).filter(fits);
    counts.map(move |parts| (0..=grid.width).step_by(grid.width / parts).collect())
}

/// Grids of different widths end where the columns so far have as many numbers as their highest.
fn cuts_after_whole_grids(grid: Grid) -> Vec<usize> {
    let (mut cuts, mut count, mut lowest, mut highest) = (vec![0], 0, 1, 0);
    for column in 1..grid.width {
        for cell in grid.transposed().row(column - 1).filter(|&cell| cell < GAP) {
            (count, lowest, highest) = (count + 1, cell.min(lowest), cell.max(highest));
        }
        if count >= SHORTEST_TOUR && count == (highest + 1 - lowest) as usize {
            cuts.push(column);
            (count, lowest, highest) = (0, 1, 0);
        }
    }
    cuts.push(grid.width);
    cuts
}

/// Whether a grid looks cut from a larger one by the row next to it.
fn is_cut_off(reading: &Reading, row: OddRow) -> bool {
    let too_large = reading.steps.iter().rev().take_while(|&&step| step > reading.size().area());
    too_large.count() > 1 || row.nearly_fits() && !(reading.is_full() && reading.steps.is_empty())
}
