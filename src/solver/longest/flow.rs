//! Adding links to a net. Links join squares of opposite colours, so this is a flow problem, and
//! the most links that fit bound the length of any path.

use std::collections::VecDeque;

use super::net::{Edges, Net};
use crate::effort::{BATCH, Meter};
use crate::random::Random;
use crate::solver::grid::Cell;

/// A net, with what it takes to work on it.
pub struct Linker {
    pub net: Net,
    /// Scratch space, zero between uses.
    pub labels: Vec<u32>,
    reached: Vec<u32>,
    pub random: Random,
    pub meter: Meter,
}

impl Linker {
    pub fn new(net: Net, seed: u64, meter: Meter) -> Self {
        let labels = vec![0; net.len()];
        Self { net, labels, reached: Vec::new(), random: Random::new(seed), meter }
    }

    /// Makes as many links as there can be, and counts them. No cell loses one.
    pub async fn link_all(&mut self) -> u32 {
        // Dinic's method: one pass measures, and then any number of paths run downhill.
        let mut has_grown = true;
        while has_grown {
            self.measure_from_room().await;
            has_grown = false;
            for cell in (0..self.net.len()).step_by(2) {
                while self.labels[cell] != 0 && self.net.has_room(cell) && self.descend(cell) {
                    has_grown = true;
                    self.meter.spend(0).await;
                }
            }
            self.labels.fill(0);
        }
        (0..self.net.len())
            .step_by(2)
            .filter(|&cell| self.net.is_present(cell))
            .map(|cell| self.net.link_count(cell) as u32)
            .sum()
    }

    /// Labels each cell with the length of its shortest alternating path to an odd cell with room.
    async fn measure_from_room(&mut self) {
        let (net, labels) = (&self.net, &mut self.labels);
        let with_room = (1..net.len()).step_by(2).filter(|&cell| net.has_room(cell));
        let mut waiting: VecDeque<u32> = with_room.map(|cell| cell as u32).collect();
        waiting.iter().for_each(|&cell| labels[cell as Cell] = 1);
        let mut visited = net.len() / 4;
        while let Some(from) = waiting.pop_front().map(|cell| cell as Cell) {
            let kind = if from & 1 == 1 { Edges::Unused } else { Edges::Loose };
            net.edges(from, kind).for_each(|(_, to)| {
                if labels[to] == 0 {
                    labels[to] = labels[from] + 1;
                    waiting.push_back(to as u32);
                }
            });
            visited += 1;
            if visited >= BATCH {
                self.meter.spend(std::mem::take(&mut visited)).await;
            }
        }
        self.meter.spend(visited).await;
    }

    /// Gives an even cell a link, by a path down the labels. Cells that lead nowhere lose theirs.
    fn descend(&mut self, first: Cell) -> bool {
        let mut path = vec![first];
        while let Some(&at) = path.last() {
            if at & 1 == 1 && self.net.has_room(at) {
                path.windows(2).for_each(|pair| self.toggle_between(pair[0], pair[1]));
                return true;
            }
            self.meter.add(1);
            let kind = if at & 1 == 0 { Edges::Unused } else { Edges::Loose };
            let is_lower =
                |to: Cell| self.labels[to] != 0 && self.labels[to] + 1 == self.labels[at];
            match self.net.edges(at, kind).find(|&(_, to)| is_lower(to)) {
                Some((_, to)) => path.push(to),
                None => {
                    self.labels[at] = 0;
                    path.pop();
                }
            }
        }
        false
    }

    fn toggle_between(&mut self, one: Cell, other: Cell) {
        self.net.edge_between(one, other).into_iter().for_each(|edge| self.net.toggle(edge));
    }

    /// Gives a cell one more link, and says which other cell gained or lost one by it.
    ///
    /// It takes from a dangling square if that is nearer than any cell with room. If the cell is
    /// required and neither is in reach, it takes from any square that is not required.
    pub fn feed(&mut self, first: Cell) -> Option<Cell> {
        let Self { net, labels, reached, random, .. } = self;
        reached.clear();
        reached.push(first as u32);
        labels[first] = u32::MAX;
        let is_own_colour = |cell: Cell| (cell ^ first) & 1 == 0;
        let can_spare = |cell: Cell| is_own_colour(cell) && !net.is_required(cell);
        let (mut next, mut found) = (0, None);
        while found.is_none() && next < reached.len() {
            let from = reached[next] as Cell;
            next += 1;
            let kind = if is_own_colour(from) { Edges::Unused } else { Edges::Loose };
            net.edges(from, kind).for_each(|(_, to)| {
                if labels[to] == 0 {
                    labels[to] = from as u32 + 1;
                    reached.push(to as u32);
                    let will_do = match is_own_colour(to) {
                        true => can_spare(to) && net.is_dangling(to),
                        false => net.has_room(to),
                    };
                    found = found.or(will_do.then_some(to));
                }
            });
        }
        if found.is_none() && net.is_required(first) {
            let (near, far) = reached.split_at(random.below(reached.len() as u32) as usize);
            found = far.iter().chain(near).map(|&cell| cell as Cell).find(|&cell| can_spare(cell));
        }
        let mut at = found.unwrap_or(first);
        while at != first {
            let before = self.labels[at] as Cell - 1;
            self.toggle_between(before, at);
            at = before;
        }
        self.reached.iter().for_each(|&cell| self.labels[cell as Cell] = 0);
        self.meter.add(self.reached.len());
        found
    }

    /// Leaves every square with two links or none, benching those that cannot be given a second.
    /// False if a required cell is among them.
    pub async fn settle(&mut self) -> bool {
        let lacks =
            |net: &Net, cell| net.is_dangling(cell) || net.is_required(cell) && net.has_room(cell);
        let mut waiting: Vec<Cell> = (0..self.net.len())
            .filter(|&cell| self.net.is_present(cell) && lacks(&self.net, cell))
            .collect();
        self.meter.add(self.net.len() / 8);
        while !waiting.is_empty() {
            let cell = waiting.swap_remove(self.random.below(waiting.len() as u32) as usize);
            if !lacks(&self.net, cell) {
                continue;
            }
            match self.feed(cell) {
                Some(other) => waiting.extend([cell, other]),
                None if self.net.is_required(cell) => return false,
                None => {
                    waiting.extend(self.net.edges(cell, Edges::Linked).map(|(_, to)| to));
                    self.net.bench(cell);
                }
            }
            self.meter.spend(0).await;
        }
        true
    }
}
