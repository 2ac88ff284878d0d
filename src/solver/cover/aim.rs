//! Long augmenting paths. Holes leave one colour in excess here and the other far away, and a
//! breadth-first search pays the square of that distance. One that heads for its goal pays about
//! the distance.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cover;
use super::augment::Augmenting;
use super::target::Target;
use crate::solver::grid::Cell;

/// How many cells the search may visit for each row and column that it has to cross.
const DETOURS: usize = 400;

impl Cover {
    /// Goes on with the search from `first`, always from the cell closest to the nearest target.
    /// Gives the end of an augmenting path. If it gives up, the breadth-first search can go on.
    pub(super) async fn aim(&mut self, first: Cell, search: &mut Augmenting) -> Option<Cell> {
        let origin = self.graph.place(first);
        let target = self.nearest_target(origin)?;
        let (mut queue, mut queued) = (BinaryHeap::new(), search.next);
        for _ in 0..DETOURS * target.squared_distance(origin).isqrt() as usize {
            for &cell in &self.reached[queued..] {
                let place = Target::new(&self.graph, cell as Cell).map(|it| it.place);
                let distance = place.map_or(0, |it| target.squared_distance(it));
                // One number is quicker to compare than a pair.
                queue.push(Reverse(u64::from(distance) << 32 | u64::from(cell)));
            }
            self.meter.spend(2 * (self.reached.len() - queued)).await;
            queued = self.reached.len();
            let from = queue.pop()?.0 as u32;
            if let Some(found) = self.reach_from(from as Cell, search) {
                return Some(found);
            }
        }
        None
    }
}
