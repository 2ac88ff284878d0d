//! Telling a grid's labels from its steps.
//!
//! Consecutive steps are never side by side, so an edge that counts 1, 2, 3 is no part of a tour.

use super::grid::Grid;
use super::token::{Cell, GAP, HOLE};

/// Whether the cells count up or down by ones, but for a corner at either end.
pub(super) fn is_label_line(cells: &[Cell]) -> bool {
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
    /// The grid without the labels and sums on its four sides, and without marks between cells.
    pub fn trimmed(mut self) -> Self {
        self = self.without_separators();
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
            let area = (rest.width * rest.height) as Cell;
            return rest.cells().filter(|cell| (area + 1..GAP).contains(cell)).nth(2).is_none();
        }
        let columns = rest.transposed();
        let is_sum = |column: usize| {
            let steps = columns.row(column).filter(|&cell| cell < GAP);
            top[column] as usize > self.width * self.height
                && steps.map(u64::from).sum::<u64>() == u64::from(top[column])
        };
        self.width > 2 && (1..self.width - 1).all(is_sum)
    }

    /// In `1 - 12 - 5` the dashes are not cells.
    fn without_separators(self) -> Self {
        for first_cell in [0, 1] {
            let separator =
                self.row(0).nth(1 - first_cell).filter(|&cell| cell == GAP || cell == HOLE);
            let fits = |(column, cell)| (Some(cell) != separator) == (column % 2 == first_cell);
            let alternates = |row| self.row(row).enumerate().all(fits);
            if self.width > 4 && self.height > 2 && (0..self.height).all(alternates) {
                return self.every_other_column(first_cell);
            }
        }
        self
    }
}
