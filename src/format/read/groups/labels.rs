//! Telling a grid's labels from its steps.
//!
//! Consecutive steps are never side by side, so an edge that counts 1, 2, 3 is no part of a tour.

use std::iter::successors;

use super::grid::Grid;
use crate::format::read::tokens::{CellValue, GAP, HOLE};

/// Whether the cells count up or down by ones, but for a corner at either end.
pub fn is_label_line(cells: &[CellValue]) -> bool {
    let (mut longest, mut length) = (1, 1);
    for (at, pair) in cells.windows(2).enumerate() {
        let goes_on = length == 1 || pair[1] != cells[at - 1];
        let counts = pair[0].max(pair[1]) < GAP && pair[0].abs_diff(pair[1]) == 1;
        length = if counts && goes_on { length + 1 } else { 1 + usize::from(counts) };
        longest = longest.max(length);
    }
    longest >= 3 && longest + 2 >= cells.len()
}

impl Grid<'_> {
    /// The grid without the labels and sums on its four sides.
    pub fn trimmed(self) -> Self {
        let trim = |grid: &Self| {
            grid.without_labels().or_else(|| Some(grid.transposed().without_labels()?.transposed()))
        };
        // Each round takes one side, which may have two lines: an index and a rank.
        successors(trim(&self), trim).take(8).last().unwrap_or(self)
    }

    /// The grid without its first row or its last, if that one is labels.
    fn without_labels(self) -> Option<Self> {
        let last = Some(self.height - 1).filter(|&last| last >= 2)?;
        let ways = [(0, self.rows(1..last + 1)), (last, self.rows(0..last))];
        ways.into_iter().find(|&(edge, rest)| self.is_labels(edge, rest)).map(|it| it.1)
    }

    fn is_labels(self, edge: usize, rest: Self) -> bool {
        let edge = Vec::from_iter(self.row(edge));
        if is_label_line(&edge) {
            // A board numbered in reading order counts too, but then needs the room.
            let area = rest.area() as CellValue;
            return self.cells().filter(|cell| (area + 1..GAP).contains(cell)).nth(2).is_none();
        }
        // A log puts its process number before every line.
        let is_past_the_steps = (self.area() as CellValue + 1..GAP).contains(&edge[0]);
        if is_past_the_steps && self.width > 2 && edge.iter().all(|&cell| cell == edge[0]) {
            return true;
        }
        let is_sum = |column: usize| {
            let steps = rest.transposed().row(column).filter(|&cell| cell < GAP);
            edge[column] as usize > self.area()
                && steps.map(u64::from).sum::<u64>() == u64::from(edge[column])
        };
        self.width > 2 && (1..self.width - 1).all(is_sum)
    }

    /// The grid without every other column, if those are all one mark, as in `1 - 12 - 5`.
    pub fn without_separators(self) -> Option<Self> {
        let separates = |first: usize| {
            let marks = self.every_other_column(first);
            [GAP, HOLE].into_iter().any(|mark| marks.cells().all(|cell| cell == mark))
        };
        let first = [1, 0].into_iter().find(|&first| self.width > 4 && separates(first))?;
        Some(self.every_other_column(1 - first))
    }
}
