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
const DETOURS: usize = 64;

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
                queue.push(Reverse((place.map_or(0, |it| target.squared_distance(it)), cell)));
            }
            self.meter.spend(2 * (self.reached.len() - queued)).await;
            queued = self.reached.len();
            let Reverse((_, from)) = queue.pop()?;
            if let Some(found) = self.reach_from(from as Cell, search) {
                return Some(found);
            }
        }
        None
    }

    fn nearest_target(&mut self, origin: (i16, i16)) -> Option<Target> {
        let mut targets = std::mem::take(&mut self.targets);
        self.meter.add(targets.len() / 4);
        targets.retain(|target| self.is_short(target.cell as Cell));
        self.targets = targets;
        self.targets.iter().copied().min_by_key(|target| target.squared_distance(origin))
    }
}
