//! What a failed try leaves: a square for every step, with a few faults.

use std::ops::RangeInclusive;

use crate::model::Square;
use crate::solver::cover::Graph;
use crate::solver::grid::Cell;

pub struct Sketch {
    cells: Vec<Cell>,
    /// The squares that it leaves out, visits twice or jumps from.
    pub faults: Vec<Square>,
}

impl Sketch {
    pub fn new(graph: &Graph, cells: Vec<Cell>) -> Self {
        let mut visits = vec![0u32; graph.len()];
        cells.iter().for_each(|&cell| visits[cell] += 1);
        let jumps = cells.windows(2).filter(|it| graph.direction_between(it[0], it[1]).is_none());
        let miscounted = graph.cells().filter(|&cell| visits[cell] != 1);
        let faults = miscounted.chain(jumps.map(|pair| pair[0])).map(|cell| graph.square(cell));
        Self { faults: faults.collect(), cells }
    }

    /// Whether one of these steps is within `radius` files and ranks of a fault.
    pub fn passes_a_fault(&self, graph: &Graph, steps: RangeInclusive<usize>, radius: u16) -> bool {
        self.cells[steps].iter().map(|&cell| graph.square(cell)).any(|square| {
            self.faults.iter().any(|fault| {
                fault.file().abs_diff(square.file()).max(fault.rank().abs_diff(square.rank()))
                    <= radius
            })
        })
    }
}
