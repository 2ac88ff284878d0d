//! The board as a graph.

use crate::model::{Board, Index, Square};

/// Squares are numbered in reading order, holes left out.
pub(super) struct Graph {
    pub squares: Vec<Square>,
    pub neighbours: Vec<Vec<usize>>,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let mut holes = board.hole_indices().iter().peekable();
        let indices: Vec<Index> =
            (0..size.area()).filter(|index| holes.next_if_eq(&index).is_none()).collect();
        let neighbours = |&from| {
            size.neighbours(from).filter_map(|to| indices.binary_search(&to).ok()).collect()
        };
        Self {
            squares: indices.iter().map(|&index| size.square(index)).collect(),
            neighbours: indices.iter().map(neighbours).collect(),
        }
    }

    /// The squares' numbers, a column at a time.
    pub fn by_columns(&self) -> Vec<usize> {
        let mut columns: Vec<Vec<usize>> = Vec::new();
        for (number, square) in self.squares.iter().enumerate() {
            let file = usize::from(square.file());
            columns.resize(columns.len().max(file + 1), Vec::new());
            columns[file].push(number);
        }
        columns.concat()
    }
}
