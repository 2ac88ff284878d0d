//! Cutting a block into grids that stand side by side.

use std::ops::Range;

use super::candidate::{Candidate, total_score};
use super::gaps::SHORTEST_TOUR;
use super::reader::Reader;
use crate::format::read::groups::Grid;
use crate::format::read::tokens::GAP;

impl Reader<'_> {
    /// Reads the cells as one grid, or as several if the knight moves better on those.
    pub fn read_across(&mut self, grid: Grid, span: Range<usize>) -> Vec<Candidate> {
        let mut best = Vec::from_iter(self.read_grid(grid, span.clone()));
        if grid.width < 6 || grid.height < 3 || best.iter().any(Candidate::is_convincing) {
            return best;
        }
        let ways = equal_cuts(grid).chain([cuts_after_whole_grids(grid)]);
        for cuts in ways.filter(|cuts| cuts.len() > 2) {
            // The grids share their lines, so each is given its share of the bytes.
            let share = span.len() / (cuts.len() - 1);
            let part = |(cut, start): (&[usize], usize)| {
                let part = self.read_grid(grid.columns(cut[0]..cut[1]), start..start + share);
                part.filter(Candidate::is_convincing)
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
