//! Gives every square its links. Links join squares of opposite colours, so this is a flow
//! problem, and a square that no augmenting path can help proves that there is no cover.

use super::{Bits, Cover, Direction, Directions, OUT, OUTSIDE, has_end_colour};
use crate::effort::BATCH;
use crate::solver::grid::Cell;

/// How many cells a search visits breadth first before it aims at a target. The shortest path gives
/// the shortest link, which is past saving once there are many targets.
const NEARBY: usize = 400;
const NEARBY_AMONG_MANY: usize = 40;
const MANY_TARGETS: usize = 500;

impl Cover {
    /// Makes the cover whole, or finds that its bans and fixes allow none.
    pub async fn repair(&mut self) -> bool {
        while let Some(&cell) = self.short.last() {
            if !self.is_short(cell as Cell) {
                self.short.pop();
            } else if !self.augment(cell as Cell).await {
                return false;
            }
        }
        self.targets = Vec::new();
        true
    }

    /// After a failed repair, the cells it reached. Those of the end's colour need more links than
    /// they can get, and so do the squares of the other colour that it did not reach.
    pub fn stuck(&self) -> &[u32] {
        &self.reached
    }

    /// How an augmenting path can go on: it makes a link from the end's colour, and gives one up
    /// from the other.
    pub(super) fn arcs(&self, cell: Cell) -> Directions {
        if has_end_colour(cell) {
            self.graph.exits(cell) & !self.links[cell]
        } else if cell == OUTSIDE {
            self.links[self.last] & !self.fixed[self.last] & 1 << OUT
        } else {
            self.links[cell] & !self.fixed[cell]
        }
    }

    pub(super) fn follow_arc(&self, cell: Cell, direction: Direction) -> Cell {
        if cell == OUTSIDE { self.last } else { self.graph.land(cell, direction) }
    }

    /// Gives `first` one more link by an augmenting path: the shortest, if there is one nearby.
    async fn augment(&mut self, first: Cell) -> bool {
        self.reached.clear();
        self.reached.push(first as u32);
        self.came_by[first] = u8::MAX;
        let mut search = Augmenting { next: 0, new_end: OUTSIDE };
        let nearby = if self.targets.len() < MANY_TARGETS { NEARBY } else { NEARBY_AMONG_MANY };
        let mut found = self.widen(&mut search, nearby);
        self.meter.spend(self.reached.len()).await;
        if found.is_none() && search.next < self.reached.len() {
            found = self.aim(first, &mut search).await;
        }
        while found.is_none() && search.next < self.reached.len() {
            let before = search.next;
            found = self.widen(&mut search, BATCH);
            self.meter.spend(search.next - before).await;
        }
        if let Some(last) = found {
            self.flip_back(first, last, search.new_end);
        }
        for cells in self.reached.chunks(BATCH) {
            cells.iter().for_each(|&cell| self.came_by[cell as Cell] = 0);
            self.meter.spend(cells.len() / 4).await;
        }
        found.is_some()
    }

    /// Follows the arcs of the next `count` reached cells, breadth first.
    fn widen(&mut self, search: &mut Augmenting, count: usize) -> Option<Cell> {
        for _ in 0..count {
            let from = *self.reached.get(search.next)? as Cell;
            search.next += 1;
            if let Some(found) = self.reach_from(from, search) {
                return Some(found);
            }
        }
        None
    }

    /// Follows the arcs of a cell to those not yet reached, up to one that can take another link.
    #[inline]
    pub(super) fn reach_from(&mut self, from: Cell, search: &mut Augmenting) -> Option<Cell> {
        for direction in Bits(self.arcs(from)) {
            let to = self.follow_arc(from, direction);
            if self.came_by[to] != 0 {
                continue;
            }
            self.came_by[to] = direction as u8 + 1;
            self.reached.push(to as u32);
            if to == OUTSIDE {
                search.new_end = from;
            }
            if !has_end_colour(to) && self.is_short(to) {
                return Some(to);
            }
        }
        None
    }

    /// Makes and gives up the links of the path that a search took from `first` to `at`.
    fn flip_back(&mut self, first: Cell, mut at: Cell, new_end: Cell) {
        self.flipped.clear();
        self.flipped.push(first as u32);
        while at != first {
            self.flipped.push(at as u32);
            let direction = Direction::from(self.came_by[at] - 1);
            if at == OUTSIDE {
                at = new_end;
                self.toggle_link(at, OUT);
            } else {
                let back = if direction == OUT { OUT } else { direction ^ 4 };
                self.toggle_link(at, back);
                at = self.graph.land(at, back);
            }
        }
    }
}

/// Where the search for an augmenting path has got to.
pub struct Augmenting {
    /// The first reached cell whose arcs are still to be followed.
    pub next: usize,
    /// The cell from which it reached [`OUTSIDE`].
    new_end: Cell,
}
