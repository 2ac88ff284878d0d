//! Telling a grid's labels from its steps.
//!
//! Consecutive steps are never side by side, so an edge that counts 1, 2, 3 is no part of a tour.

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
    pub fn trimmed(mut self) -> Self {
        // Each round takes one side, which may have two lines: an index and a rank.
        for _ in 0..8 {
            let sides =
                [self, self.upside_down(), self.transposed(), self.transposed().upside_down()];
            let Some(side) = sides.iter().position(Self::has_labels_on_top) else { break };
            let rest = sides[side].without_top();
            let rest = if side % 2 == 1 { rest.upside_down() } else { rest };
            self = if side >= 2 { rest.transposed() } else { rest };
        }
        self
    }

    fn has_labels_on_top(&self) -> bool {
        if self.height < 3 {
            return false;
        }
        let (top, rest) = (self.row(0).collect::<Vec<_>>(), self.without_top());
        if is_label_line(&top) {
            // A board numbered in reading order counts too, but then needs the room.
            let area = (rest.width * rest.height) as CellValue;
            return self.cells().filter(|cell| (area + 1..GAP).contains(cell)).nth(2).is_none();
        }
        // A log puts its process number before every line.
        let is_past_the_steps =
            ((self.width * self.height) as CellValue + 1..GAP).contains(&top[0]);
        if is_past_the_steps && self.width > 2 && top.iter().all(|&cell| cell == top[0]) {
            return true;
        }
        let columns = rest.transposed();
        let is_sum = |column: usize| {
            let steps = columns.row(column).filter(|&cell| cell < GAP);
            top[column] as usize > self.width * self.height
                && steps.map(u64::from).sum::<u64>() == u64::from(top[column])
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
