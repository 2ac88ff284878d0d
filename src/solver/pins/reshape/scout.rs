//! Where to look for the cycles that trades are made of.

use super::exchange::Exchange;
use super::order::Order;
use crate::solver::cover::Cover;
use crate::solver::grid::Cell;

/// How many links are tried in a round: along a whole gap, or around one cell.
const TRIES_ALONG: usize = 24;
const TRIES_AROUND: usize = 16;

/// A tour whose stops are in order.
pub struct Scout<'a> {
    pub cover: &'a mut Cover,
    pub order: Order,
    /// The step that each stop's square has.
    pub steps: Vec<u32>,
}

/// A cycle, and the first and last of its cuts with their gaps.
pub struct Cycle {
    pub exchange: Exchange,
    span: (u32, u32),
    gaps: (usize, usize),
}

impl Cycle {
    /// Whether it cuts more than one gap.
    fn is_contact(&self) -> bool {
        self.gaps.0 != self.gaps.1
    }

    /// Whether this is a contact, and the other a contact of the same gaps or a loop that it touches.
    pub fn suits(&self, other: &Self) -> bool {
        let is_within = |cut| other.span.0 < cut && cut < other.span.1;
        let touches = || !other.is_contact() && self.exchange.cuts().any(is_within);
        self.is_contact() && (self.gaps == other.gaps || touches())
    }
}

impl Scout<'_> {
    pub fn below(&mut self, bound: usize) -> usize {
        self.cover.random.below(bound as u32) as usize
    }

    /// The gap of the link that follows a step.
    pub fn gap_at(&self, step: u32) -> usize {
        self.steps.partition_point(|&stop| stop <= step) - 1
    }

    /// Random cycles that may help a gap, which last gained at the cell `gain`.
    pub fn cycles_about(&mut self, gap: usize, gain: Cell) -> Vec<Cycle> {
        let centre = match self.below(12) {
            0 => self.order.cell(self.steps[gap]),
            1 => self.order.cell(self.steps[gap + 1] - 1),
            2..4 => gain,
            4..8 => self.turn_near(gap),
            _ => return self.cycles_along(gap, gain),
        };
        let around = |_| {
            let origin = self.wander(centre, 4);
            self.cycle_at(origin)
        };
        (0..TRIES_AROUND).filter_map(around).collect()
    }

    /// Once some cycles are contacts, half of the rest are looked for in the same gaps near those.
    fn cycles_along(&mut self, gap: usize, gain: Cell) -> Vec<Cycle> {
        let (mut cycles, mut contacts) = (Vec::new(), Vec::new());
        for _ in 0..TRIES_ALONG {
            let step = match self.below(if contacts.is_empty() { 6 } else { 12 }) {
                0 => self.step_near(self.steps[gap]),
                1 => self.step_near(self.steps[gap + 1] - 1),
                2 => self.step_near(self.order.step(gain)),
                3..6 => self.step_in(gap),
                _ => {
                    let cut = contacts[self.below(contacts.len())];
                    self.step_near(cut)
                }
            };
            let Some(cycle) = self.cycle_at(self.order.cell(step)) else { continue };
            if cycle.is_contact() && cycle.exchange.cuts().any(|cut| self.gap_at(cut) == gap) {
                contacts.extend([cycle.span.0, cycle.span.1]);
            }
            cycles.push(cycle);
        }
        cycles
    }

    fn cycle_at(&mut self, origin: Cell) -> Option<Cycle> {
        self.cover.meter.add(4);
        let exchange = Exchange::near(origin, self.cover, &self.order)?;
        let span = (exchange.cuts().min()?, exchange.cuts().max()?);
        Some(Cycle { exchange, span, gaps: (self.gap_at(span.0), self.gap_at(span.1)) })
    }

    /// Where a path beside the gap, or the gap itself, turns back. On a strip, only there can it
    /// withdraw or advance. That is about halfway between two of its squares that lie close together.
    fn turn_near(&mut self, gap: usize) -> Cell {
        let step = self.step_in(gap);
        let mut cell = self.wander(self.order.cell(step), 2);
        for _ in 0..8 {
            self.cover.meter.add(16);
            let step = self.order.step(cell);
            let (gap, mut farthest) = (self.gap_at(step), step);
            for _ in 0..8 {
                cell = self.leap_from(cell);
                let other = self.order.step(cell);
                if other.abs_diff(step) > farthest.abs_diff(step) && self.gap_at(other) == gap {
                    farthest = other;
                }
            }
            cell = self.order.cell(step.midpoint(farthest));
            if step.abs_diff(farthest) < 16 {
                break;
            }
        }
        cell
    }

    /// Where up to `most` random leaps lead.
    fn wander(&mut self, from: Cell, most: usize) -> Cell {
        (0..self.below(most + 1)).fold(from, |at, _| self.leap_from(at))
    }

    fn leap_from(&mut self, from: Cell) -> Cell {
        let leap = self.cover.pick(self.cover.graph.leaps(from));
        leap.map_or(from, |leap| self.cover.graph.land(from, leap))
    }

    fn step_in(&mut self, gap: usize) -> u32 {
        self.steps[gap] + self.cover.random.below(self.steps[gap + 1] - self.steps[gap])
    }

    /// A step of the same gap, at a distance that is about as likely to have any number of digits.
    fn step_near(&mut self, step: u32) -> u32 {
        let gap = self.gap_at(step);
        let (first, last) = (self.steps[gap], self.steps[gap + 1].min(self.order.end() - 1));
        let reach = 4 << self.cover.random.below((last - first + 1).ilog2().max(1));
        let (first, last) = (first.max(step.saturating_sub(reach)), last.min(step + reach));
        first + self.cover.random.below(last - first + 1)
    }
}
