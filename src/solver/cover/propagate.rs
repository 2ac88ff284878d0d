//! Works out which links are forced and which are impossible.

use super::{Bits, Cover, Directions, OUTSIDE, has_end_colour};
use crate::effort::{BATCH, batches};
use crate::solver::grid::Cell;

impl Cover {
    /// Makes the cover whole, fixes the links that every cover has and bans the directions that no tour
    /// can take. Fails if no cover is left.
    pub async fn propagate(&mut self) -> bool {
        // More rounds would find more, but each is a pass over the board.
        for _ in 0..8 {
            if !self.repair().await {
                return false;
            }
            self.settle_by_flow().await;
            if !self.ban_short_cuts().await {
                return true;
            }
        }
        self.repair().await
    }

    /// A direction can change between used and unused only along a cycle of arcs, that is, only if both
    /// its ends are in one strongly connected component.
    async fn settle_by_flow(&mut self) {
        let component = self.components().await;
        for batch in batches(self.graph.len()) {
            self.meter.spend(batch.len()).await;
            batch
                .filter(|&cell| has_end_colour(cell))
                .for_each(|cell| self.settle(cell, &component));
        }
    }

    fn settle(&mut self, cell: Cell, component: &[u32]) {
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

    /// Numbers the strongly connected components, by Gabow's path-based method.
    async fn components(&self) -> Vec<u32> {
        let mut search = Components {
            number: vec![0; self.graph.len()],
            open: Vec::with_capacity(self.graph.count + 1),
            path: Vec::with_capacity(self.graph.count + 1),
            roots: Vec::new(),
            next_first: 1,
            last_number: self.graph.len() as u32,
        };
        loop {
            let steps = (0..BATCH).take_while(|_| search.step(self)).count();
            self.meter.spend(steps / 3).await;
            if steps < BATCH {
                return search.number;
            }
        }
    }

    /// Bans each leap that would close a chain of fixed links into a loop, and says if it did.
    async fn ban_short_cuts(&mut self) -> bool {
        let before = self.mark();
        for batch in batches(self.graph.len()) {
            self.meter.spend(batch.len() / 4).await;
            for first in batch {
                if self.fixed[first].is_power_of_two() {
                    self.ban_short_cut(first);
                }
            }
        }
        self.mark() != before
    }

    /// `first` is one end of a chain of fixed links.
    fn ban_short_cut(&mut self, first: Cell) {
        let (mut at, mut onward, mut length) = (first, self.fixed[first], 0);
        while onward != 0 {
            let direction = onward.trailing_zeros() as usize;
            at = self.graph.land(at, direction);
            onward = self.fixed[at] & !(1 << (direction ^ 4));
            length += 1;
        }
        self.meter.add(length / 4);
        if at != OUTSIDE
            && let Some(direction) = self.graph.direction_between(first, at)
        {
            self.ban(first, direction);
        }
    }
}

/// A depth-first search for strongly connected components, under way.
struct Components {
    /// 0 until a cell is met, then its height in `open`, and at last a number above any height.
    number: Vec<u32>,
    /// The cells that are met but in no component yet.
    open: Vec<u32>,
    /// The cells of the search's path, each with the arcs still to follow.
    path: Vec<(u32, Directions)>,
    /// The heights at which the components on the path begin.
    roots: Vec<u32>,
    next_first: Cell,
    last_number: u32,
}

impl Components {
    /// Follows one arc or goes back along one, and says whether there was anything left to do.
    fn step(&mut self, cover: &Cover) -> bool {
        match self.path.last_mut() {
            None if self.next_first >= self.number.len() => return false,
            None => {
                let first = self.next_first;
                self.next_first += 2;
                if self.number[first] == 0 && cover.undecided(first) != 0 {
                    self.meet(cover, first);
                }
            }
            Some(&mut (cell, 0)) => self.leave(cell as Cell),
            Some((cell, arcs)) => {
                let to = cover.follow_arc(*cell as Cell, arcs.trailing_zeros() as usize);
                *arcs &= *arcs - 1;
                match self.number[to] {
                    0 => self.meet(cover, to),
                    height => while self.roots.pop_if(|root| *root > height).is_some() {},
                }
            }
        }
        true
    }

    fn meet(&mut self, cover: &Cover, cell: Cell) {
        self.open.push(cell as u32);
        self.number[cell] = self.open.len() as u32;
        self.roots.push(self.number[cell]);
        self.path.push((cell as u32, cover.arcs(cell)));
    }

    fn leave(&mut self, cell: Cell) {
        self.path.pop();
        let height = self.number[cell];
        if self.roots.pop_if(|root| *root == height).is_some() {
            self.last_number += 1;
            for member in self.open.drain(height as usize - 1..) {
                self.number[member as Cell] = self.last_number;
            }
        }
    }
}
