//! Works out which links are forced and which are impossible.

use super::{Bits, Cover, Directions, Effort, OUTSIDE, has_end_colour};
use crate::solver::grid::Cell;

impl Cover {
    /// Makes the cover whole, fixes the links that every cover has and bans the directions that no tour
    /// can take. Fails if no cover is left.
    pub fn propagate(&mut self) -> bool {
        // More rounds would find more, but each is a pass over the board.
        for _ in 0..8 {
            if !self.repair() {
                return false;
            }
            self.settle_by_flow();
            if !self.ban_short_cuts() {
                return true;
            }
        }
        self.repair()
    }

    /// A direction can change between used and unused only along a cycle of arcs, that is, only if both
    /// its ends are in one strongly connected component.
    fn settle_by_flow(&mut self) {
        let component = self.components();
        for cell in (1..self.graph.len()).step_by(2) {
            debug_assert!(has_end_colour(cell));
            for direction in Bits(self.undecided(cell)) {
                if component[cell] == component[self.graph.land(cell, direction)] {
                    continue;
                }
                if self.links[cell] & 1 << direction == 0 {
                    self.ban(cell, direction);
                } else {
                    self.fix(cell, direction);
                }
            }
        }
        self.effort += 3 * self.graph.count as Effort;
    }

    /// Numbers the strongly connected components, by Gabow's path-based method.
    fn components(&self) -> Vec<u32> {
        let cells = self.graph.len();
        // 0 until a cell is met, then its height in `open`, and at last a number above `cells`.
        let mut number = vec![0u32; cells];
        let mut open: Vec<u32> = Vec::with_capacity(self.graph.count + 1);
        let mut path: Vec<(u32, Directions)> = Vec::with_capacity(self.graph.count + 1);
        let mut roots: Vec<u32> = Vec::new();
        let mut component = cells as u32;
        for first in (1..cells).step_by(2) {
            if number[first] != 0 || self.undecided(first) == 0 {
                continue;
            }
            let mut met = Some(first);
            loop {
                if let Some(cell) = met.take() {
                    open.push(cell as u32);
                    number[cell] = open.len() as u32;
                    roots.push(number[cell]);
                    path.push((cell as u32, self.arcs(cell)));
                }
                let Some((cell, arcs)) = path.last_mut() else { break };
                let cell = *cell as Cell;
                if *arcs != 0 {
                    let to = self.follow_arc(cell, arcs.trailing_zeros() as usize);
                    *arcs &= *arcs - 1;
                    if number[to] == 0 {
                        met = Some(to);
                        continue;
                    }
                    while roots[roots.len() - 1] > number[to] {
                        roots.pop();
                    }
                    continue;
                }
                path.pop();
                let height = number[cell] as usize;
                if roots[roots.len() - 1] == number[cell] {
                    roots.pop();
                    component += 1;
                    for &member in &open[height - 1..] {
                        number[member as Cell] = component;
                    }
                    open.truncate(height - 1);
                }
            }
        }
        number
    }

    /// Bans each leap that would close a chain of fixed links into a loop, and says if it did.
    fn ban_short_cuts(&mut self) -> bool {
        let before = self.mark();
        for first in 1..self.graph.len() {
            if !self.fixed[first].is_power_of_two() {
                continue;
            }
            let (mut at, mut onward) = (first, self.fixed[first]);
            while onward != 0 {
                let direction = onward.trailing_zeros() as usize;
                at = self.graph.land(at, direction);
                onward = self.fixed[at] & !(1 << (direction ^ 4));
            }
            if at != OUTSIDE
                && let Some(direction) = self.graph.direction_between(first, at)
            {
                self.ban(first, direction);
            }
        }
        self.mark() != before
    }
}
