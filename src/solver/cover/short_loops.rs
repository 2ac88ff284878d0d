//! A short loop can be seen where it lies, with no pass over the board. On a large board it is
//! worth being rid of those at once: they are the loops that a swap often cannot join.

use super::{Bits, Cover, Direction, OUTSIDE};
use crate::solver::grid::Cell;

/// On a smaller board another pass costs less than looking for loops.
const FEWEST_SQUARES: usize = 10_000;
const LONGEST_LOOP: usize = 48;
const MOST_LOOPS: usize = 16;

impl Cover {
    /// Forces a link in, and then joins or breaks the short loops that this leaves.
    pub(super) async fn force_without_short_loops(&mut self, cell: Cell, direction: Direction) {
        self.force(cell, direction).await;
        if self.graph.count < FEWEST_SQUARES {
            return;
        }
        let mut suspects = [&self.flipped[..], &[cell as u32]].concat();
        for _ in 0..MOST_LOOPS {
            let mut untested = std::iter::from_fn(|| suspects.pop());
            let Some(cells) = untested.find_map(|it| self.short_loop(it as Cell)) else { return };
            let leaps =
                cells.iter().flat_map(|&at| Bits(self.graph.leaps(at)).map(move |it| (at, it)));
            let exits: Vec<(Cell, Direction)> =
                leaps.filter(|&(at, leap)| !cells.contains(&self.graph.land(at, leap))).collect();
            if !exits.iter().any(|&(at, leap)| self.swap(at, leap))
                && let Some(&(at, leap)) = exits.get(self.random.below(exits.len() as u32) as usize)
            {
                self.force(at, leap).await;
                suspects.extend(&self.flipped);
            }
            suspects.push(cells[0] as u32);
        }
    }

    /// The cells of the loop through `first`, if there is one and it is short.
    fn short_loop(&self, first: Cell) -> Option<Vec<Cell>> {
        self.meter.add(LONGEST_LOOP / 2);
        let (mut cells, mut at, mut back) = (Vec::new(), first, 0);
        while at != OUTSIDE && cells.len() < LONGEST_LOOP {
            cells.push(at);
            (at, back) = self.follow_link(at, back);
            if at == first {
                return Some(cells);
            }
        }
        None
    }
}
