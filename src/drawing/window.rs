//! A rectangle of squares.

use std::ops::Range;

use crate::model::{Index, PathView, Size};

/// The part of a board that is drawn. Rows count from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub size: Size,
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Window {
    pub fn whole(size: Size) -> Self {
        Self { size, rows: 0..size.height(), columns: 0..size.width() }
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    /// Grown on every side, as far as the board allows.
    pub fn padded(&self, margin: u32) -> Self {
        let pad = |range: &Range<u32>, end: u32| {
            range.start.saturating_sub(margin)..(range.end + margin).min(end)
        };
        let (size, rows, columns) = (self.size, &self.rows, &self.columns);
        Self { size, rows: pad(rows, size.height()), columns: pad(columns, size.width()) }
    }

    /// The squares of a grid with `side` squares to a block, in the blocks that meet this window.
    pub fn blocks(&self, side: u32) -> impl Iterator<Item = Self> {
        let spans = move |range: &Range<u32>, end: u32| {
            (range.start / side..range.end.div_ceil(side))
                .map(move |it| it * side..end.min((it + 1) * side))
        };
        let size = self.size;
        spans(&self.rows, size.height()).flat_map(move |rows| {
            spans(&self.columns, size.width()).map(move |columns| Self {
                size,
                rows: rows.clone(),
                columns,
            })
        })
    }

    pub fn contains(&self, index: Index) -> bool {
        let (row, column) = self.size.row_and_column(index);
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    /// The indices that one of the rows spans.
    pub fn row(&self, row: u32) -> Range<Index> {
        self.size.index_at(row, self.columns.start)..self.size.index_at(row, self.columns.end)
    }

    pub fn indices(&self) -> impl Iterator<Item = Index> {
        self.rows.clone().flat_map(|row| self.row(row))
    }

    /// As [`Self::moves_of`], but the whole board's are not held in memory.
    pub fn arrivals(&self, path: PathView) -> Box<dyn Iterator<Item = u32>> {
        if *self == Self::whole(self.size) {
            Box::new(2..path.squares.len() as u32 + 1)
        } else {
            Box::new(self.moves_of(path).into_iter())
        }
    }

    /// In order, the steps whose arriving move may cross this window.
    fn moves_of(&self, path: PathView) -> Vec<u32> {
        let window = self.padded(2);
        if path.squares.len() <= 2 * window.area() {
            // Reading the path itself also finds second visits, which the table does not hold.
            let arrivals = (2..).zip(path.squares.iter().skip(1));
            return arrivals
                .filter(|&(_, &to)| window.contains(to))
                .map(|(step, _)| step)
                .collect();
        }
        let steps = window.indices().filter_map(|index| path.step_on(index));
        let mut steps: Vec<u32> = steps.filter(|&step| step > 1).collect();
        steps.sort_unstable();
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Board, Path};

    #[test]
    fn only_the_moves_near_the_window_are_listed() {
        let size = Size::new(100, 1).unwrap();
        let path = Path::new(&Board::new(size), (0..100).rev().collect()).unwrap();
        let window = Window { size, rows: 0..1, columns: 10..12 };
        assert_eq!(window.moves_of(path.view()), [87, 88, 89, 90, 91, 92]);
        assert_eq!(window.moves_of(path.view().first(88)), [87, 88]);
        assert_eq!(Window::whole(size).moves_of(path.view().first(3)), [2, 3]);
    }
}
