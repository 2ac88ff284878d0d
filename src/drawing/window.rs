//! A rectangle of squares.

use std::ops::Range;

use crate::model::{Index, Size};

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
}
