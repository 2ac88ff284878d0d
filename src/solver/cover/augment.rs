//! Gives every square its links. Links join squares of opposite colours, so this is a flow
//! problem, and a square that no augmenting path can help proves that there is no cover.

use super::{Bits, Cover, Direction, Directions, Effort, OUT, OUTSIDE, has_end_colour};
use crate::solver::grid::Cell;

impl Cover {
    /// Makes the cover whole, or finds that its bans and fixes allow none.
    pub fn repair(&mut self) -> bool {
        self.repair_until(Effort::MAX) == Some(true)
    }

    /// The same as `repair`, but gives `None` once the effort has reached `limit`.
    pub fn repair_until(&mut self, limit: Effort) -> Option<bool> {
        while let Some(&cell) = self.short.last() {
            if !self.is_short(cell as Cell) {
                self.short.pop();
            } else if self.effort >= limit {
                return None;
            } else if !self.augment(cell as Cell) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// After a failed repair, the cells it reached. Those of the end's colour need more links than
    /// they can get, and so do the squares of the other colour that it did not reach.
    pub fn stuck(&self) -> &[u32] {
        &self.reached
    }

    /// How an augmenting path can go on: it makes a link from the end's colour, and gives one up
    /// from the other.
    #[inline(always)]
    pub(super) fn arcs(&self, cell: Cell) -> Directions {
        if has_end_colour(cell) {
            self.graph.exits(cell) & !self.links[cell]
        } else if cell == OUTSIDE {
            self.links[self.last] & !self.fixed[self.last] & 1 << OUT
        } else {
            self.links[cell] & !self.fixed[cell]
        }
    }

    #[inline(always)]
    pub(super) fn follow_arc(&self, cell: Cell, direction: Direction) -> Cell {
        if cell == OUTSIDE { self.last } else { self.graph.land(cell, direction) }
    }

    /// Gives `first` one more link by the shortest augmenting path.
    fn augment(&mut self, first: Cell) -> bool {
        self.reached.clear();
        self.reached.push(first as u32);
        self.came_by[first] = u8::MAX;
        let (mut next, mut new_end, mut found) = (0, OUTSIDE, None);
        'search: while next < self.reached.len() {
            let from = self.reached[next] as Cell;
            next += 1;
            for direction in Bits(self.arcs(from)) {
                let to = self.follow_arc(from, direction);
                if self.came_by[to] != 0 {
                    continue;
                }
                self.came_by[to] = direction as u8 + 1;
                self.reached.push(to as u32);
                if to == OUTSIDE {
                    new_end = from;
                }
                if !has_end_colour(to) && self.is_short(to) {
                    found = Some(to);
                    break 'search;
                }
            }
        }
        let mut at = found.unwrap_or(first);
        while at != first {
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
        for &cell in &self.reached {
            self.came_by[cell as Cell] = 0;
        }
        self.effort += self.reached.len() as Effort;
        found.is_some()
    }
}
