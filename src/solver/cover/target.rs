//! Where an aimed search is going.

use super::Cover;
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

impl Cover {
    /// The nearest target that is still short of a link. Targets are in reading order, so it looks
    /// up and then down until the rows alone are too far.
    pub(super) fn nearest_target(&mut self, origin: (i16, i16)) -> Option<Target> {
        let middle = self.targets.partition_point(|target| target.place.0 < origin.0);
        let (above, below) = self.targets.split_at(middle);
        let (mut nearest, mut least, mut seen, mut served) = (None, u32::MAX, 0, 0);
        // In turns, so that a near target on one side cuts the other short too.
        let (mut above, mut below) = (above.rchunks(32), below.chunks(32));
        loop {
            let is_in_range =
                |edge: &Target| edge.squared_distance((origin.0, edge.place.1)) < least;
            let up = above.next().filter(|some| some.last().is_some_and(is_in_range));
            let down = below.next().filter(|some| some.first().is_some_and(is_in_range));
            if up.is_none() && down.is_none() {
                break;
            }
            for some in [up, down].into_iter().flatten() {
                seen += some.len();
                for &target in some {
                    match target.squared_distance(origin) {
                        distance if distance >= least => {}
                        _ if !self.is_short(target.cell as Cell) => served += 1,
                        distance => (nearest, least) = (Some(target), distance),
                    }
                }
            }
        }
        self.meter.add(seen / 8 + served);
        self.served_targets += served;
        if self.served_targets > self.targets.len() {
            let mut targets = std::mem::take(&mut self.targets);
            targets.retain(|target| self.is_short(target.cell as Cell));
            (self.targets, self.served_targets) = (targets, 0);
        }
        nearest
    }
}
