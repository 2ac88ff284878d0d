//! Where an aimed search is going.

use super::graph::{Graph, OUTSIDE};
use crate::solver::grid::Cell;

/// A square at which an augmenting path may end.
#[derive(Clone, Copy)]
pub struct Target {
    pub cell: u32,
    pub place: (i16, i16),
}

impl Target {
    pub fn new(graph: &Graph, cell: Cell) -> Option<Self> {
        (cell != OUTSIDE).then(|| Self { cell: cell as u32, place: graph.place(cell) })
    }

    pub fn squared_distance(self, (row, column): (i16, i16)) -> u32 {
        let (rows, columns) = (i32::from(self.place.0 - row), i32::from(self.place.1 - column));
        (rows * rows + columns * columns) as u32
    }
}
