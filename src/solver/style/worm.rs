//! The worm move, which turns one complete cover into another nearby.
//!
//! A link is removed. One of its ends, the *tail*, waits. The other, the *head*, links to a
//! neighbour, which gives up a link and so makes a new head, until the head can link to the tail.

use super::cost::{Cost, Measure};
use crate::random::Random;
use crate::solver::frame::{Edge, FramedCover, leaps};
use crate::solver::grid::Cell;

/// The effort of one step of a worm, and what each copy of it adds.
const STEP: usize = 10;
const COPY: usize = 4;
/// A step changes the cost by less than this.
const DEAREST_STEP: i32 = 16;
/// How far the cost may rise above a move's allowance on the way.
const SLACK: i32 = 3;

/// How a worm chooses its steps, and when it gives up.
pub(super) struct Gait {
    /// The weight of a step, by its price from `-DEAREST_STEP` up.
    weights: [f32; 2 * DEAREST_STEP as usize],
    most_steps: usize,
}

impl Gait {
    /// A step that costs one more than another is `odds` times as likely.
    pub fn new(odds: f32, most_steps: usize) -> Self {
        let mut weights = [1.0; 2 * DEAREST_STEP as usize];
        let level = DEAREST_STEP as usize;
        for price in 1..level {
            weights[level + price] = (weights[level + price - 1] * odds).max(1e-30);
            weights[level - price] = (weights[level - price + 1] / odds).min(1e30);
        }
        Self { weights, most_steps }
    }
}

#[derive(Clone)]
pub(super) struct Worm {
    pub cover: FramedCover,
    pub cost: Cost,
    /// The links that have been toggled since the last move was kept or undone.
    pub changes: Vec<Edge>,
    /// For each cell, the leaps that are in `changes` an odd number of times.
    changed: Box<[u8]>,
    /// The steps open to the head, each with the sum of the weights up to its own.
    choices: [(f32, u8, u8); 16],
    /// How many steps have been taken.
    pub steps: usize,
}

impl Worm {
    pub fn new(cover: FramedCover, measure: Measure) -> Self {
        let (cost, changed) = (Cost::new(measure, &cover), vec![0; cover.links.len()].into());
        Self { cover, cost, changes: Vec::new(), changed, choices: Default::default(), steps: 0 }
    }

    /// Looks for a move that removes `first` and costs at most `allowance` a copy. If it finds one,
    /// `changes` has each changed link once, and the move is then to be kept or undone.
    pub fn crawl(&mut self, first: Edge, allowance: i32, gait: &Gait, random: &mut Random) -> bool {
        let (tail, copies) = (first.0, self.cover.copies as i32);
        let ceiling = self.cost.total + allowance * copies;
        self.changes.clear();
        self.toggle(first);
        let (mut head, mut behind) = self.cover.reversed(first);
        let mut is_closed = false;
        for _ in 0..gait.most_steps {
            self.steps += 1;
            let options = self.cover.addable(head) & !(1 << behind);
            if let Some(leap) = self.leap_to(tail, head, options) {
                self.toggle((head, leap));
                is_closed = self.cost.total <= ceiling;
                if is_closed {
                    break;
                }
                self.toggle((head, leap));
            }
            let Some((leap, dropped)) = self.choose(head, options, gait, random) else { break };
            self.toggle(dropped);
            self.toggle((head, leap));
            (head, behind) = self.cover.reversed(dropped);
            if self.cost.total > ceiling + SLACK * copies {
                break;
            }
        }
        self.drop_repeats();
        if !is_closed {
            self.undo();
        }
        !self.changes.is_empty()
    }

    #[inline(always)]
    fn leap_to(&self, tail: Cell, head: Cell, options: u8) -> Option<usize> {
        // No leap goes further than this.
        if head.abs_diff(tail) > 2 * self.cover.grid.stride() + 1 {
            return None;
        }
        leaps(options).find(|&leap| self.cover.grid.land(head, leap) == tail)
    }

    /// A leap for the head to link by, and the link that the neighbour there gives up.
    #[inline(always)]
    fn choose(
        &mut self,
        head: Cell,
        options: u8,
        gait: &Gait,
        random: &mut Random,
    ) -> Option<(usize, Edge)> {
        let (cover, cost) = (&self.cover, &self.cost);
        let (choices, mut count, mut total) = (&mut self.choices, 0, 0.0);
        for leap in leaps(options) {
            let next = cover.grid.land(head, leap);
            if cover.lacks(next) {
                continue;
            }
            let links = cover.links[next];
            let base = cost.of_adding(cover, (head, leap)) - cost.of_cell(links) + DEAREST_STEP;
            for dropped in leaps(cover.removable(next)) {
                let price = base
                    + cost.of_cell(links ^ 1 << dropped ^ 1 << (leap ^ 4))
                    + cost.of_removing(cover, cover.reversed((next, dropped)));
                total += gait.weights[price as usize % gait.weights.len()];
                choices[count % 16] = (total, leap as u8, dropped as u8);
                count += 1;
            }
        }
        if count == 0 {
            return None;
        }
        let (mark, mut chosen) = (total * fraction(random), 0);
        while choices[chosen % 16].0 < mark {
            chosen += 1;
        }
        let (_, leap, dropped) = choices[chosen % 16];
        Some((leap.into(), (cover.grid.land(head, leap.into()), dropped.into())))
    }

    #[inline(always)]
    fn toggle(&mut self, link: Edge) {
        self.cost.toggle(&mut self.cover, link);
        let link = self.cover.representative(link);
        self.changed[link.0] ^= 1 << link.1;
        self.changes.push(link);
    }

    fn drop_repeats(&mut self) {
        self.changes.retain(|&(cell, leap)| {
            let is_changed = self.changed[cell] >> leap & 1 == 1;
            self.changed[cell] &= !(1 << leap);
            is_changed
        });
    }

    /// The effort of a move that began when so many steps had been taken.
    pub fn effort_since(&self, steps: usize) -> usize {
        (STEP + COPY * (self.cover.copies - 1)) * (1 + self.steps - steps)
    }

    pub fn undo(&mut self) {
        while let Some(link) = self.changes.pop() {
            self.cost.toggle(&mut self.cover, link);
        }
    }
}

/// A number from 0 up to 1.
#[inline(always)]
pub(super) fn fraction(random: &mut Random) -> f32 {
    (random.next() >> 40) as f32 / (1 << 24) as f32
}
