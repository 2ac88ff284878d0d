//! Moves and reverses stretches of a tour until each pinned square is at its step.

use std::ops::Range;

use super::assignment::PinnedCell;
use crate::effort::{Effort, Meter, batches};
use crate::solver::cover::{Bits, Cover, OUTSIDE};
use crate::solver::grid::Cell;

pub struct Reshaper {
    /// The cells of the tour, and then [`OUTSIDE`].
    path: Vec<u32>,
    /// The step of each cell.
    steps: Vec<u32>,
    /// The sum of the squares of the pins' errors.
    error: u64,
    /// The effort that changes which gain nothing may still take.
    credit: usize,
    /// How many tries have passed since the error last fell.
    stalled: usize,
}

/// The steps from the first to the second, which runs backwards if the second is the lesser.
type Stretch = (usize, usize);

/// Rewrites the steps from `first` on as these stretches of the old tour.
struct Change {
    first: usize,
    stretches: [Stretch; 3],
    count: usize,
}

impl Change {
    fn new(first: usize, parts: &[Stretch]) -> Self {
        let mut stretches = [(0, 0); 3];
        stretches[..parts.len()].copy_from_slice(parts);
        Self { first, stretches, count: parts.len() }
    }

    fn stretches(&self) -> &[Stretch] {
        &self.stretches[..self.count]
    }

    fn len(&self) -> usize {
        self.stretches().iter().map(|&(from, to)| from.abs_diff(to) + 1).sum()
    }

    /// Where the square of a step goes.
    fn moved(&self, step: usize) -> usize {
        let mut first = self.first;
        for &(from, to) in self.stretches() {
            if from.min(to) <= step && step <= from.max(to) {
                return first + step.abs_diff(from);
            }
            first += from.abs_diff(to) + 1;
        }
        step
    }
}

impl Reshaper {
    /// Starts from a cover that is a tour.
    pub async fn new(cover: &Cover, pins: &[PinnedCell]) -> Self {
        let mut path = cover.path().await;
        path.push(OUTSIDE as u32);
        let mut steps = vec![0; cover.graph.len()];
        let number = |batch: Range<usize>| batch.for_each(|at| steps[path[at] as Cell] = at as u32);
        cover.meter.pass(path.len(), number).await;
        let mut reshaper = Self { path, steps, error: 0, credit: 0, stalled: 0 };
        reshaper.error = reshaper.error_after(&Change::new(0, &[]), pins);
        reshaper
    }

    /// Tries random changes until the pins are met, or the effort has reached `limit`.
    pub async fn run(
        mut self,
        cover: &mut Cover,
        pins: &[PinnedCell],
        limit: Effort,
    ) -> Option<Vec<u32>> {
        while self.error > 0 && cover.meter.spent() < limit {
            cover.meter.spend(4).await;
            self.credit += 4;
            self.stalled += 1;
            let Some(change) = self.propose(cover, pins) else { continue };
            cover.meter.add(pins.len());
            let error = self.error_after(&change, pins);
            let is_stuck = self.stalled > 4 * self.path.len() && error / 4 <= self.error + 8;
            if error < self.error || error > self.error && is_stuck {
                self.stalled = 0;
            } else if error == self.error && change.len() <= self.credit {
                self.credit -= change.len();
            } else {
                continue;
            }
            self.apply(&change, &cover.meter).await;
            self.error = error;
        }
        self.path.pop();
        (self.error == 0).then_some(self.path)
    }

    fn error_after(&self, change: &Change, pins: &[PinnedCell]) -> u64 {
        pins.iter().fold(0, |sum, pin| {
            let step = change.moved(self.steps[pin.cell] as usize);
            sum.saturating_add((step.abs_diff(pin.step as usize) as u64).pow(2))
        })
    }

    async fn apply(&mut self, change: &Change, meter: &Meter) {
        let mut cells = Vec::with_capacity(change.len());
        for &(from, to) in change.stretches() {
            let first = cells.len();
            cells.extend_from_slice(&self.path[from.min(to)..=from.max(to)]);
            if to < from {
                cells[first..].reverse();
            }
        }
        for batch in batches(cells.len()) {
            meter.spend(batch.len() / 4).await;
            for (step, &cell) in (change.first + batch.start..).zip(&cells[batch]) {
                self.path[step] = cell;
                self.steps[cell as Cell] = step as u32;
            }
        }
    }

    /// Whether the squares of two steps may be linked.
    fn can_link(&self, cover: &Cover, one: usize, other: usize) -> bool {
        let (from, to) = (self.path[one.min(other)], self.path[one.max(other)]);
        cover.graph.direction_between(from as Cell, to as Cell).is_some()
    }

    /// Whether the link from a step to the next may be given up.
    fn can_cut(&self, cover: &Cover, step: usize) -> bool {
        let (from, to) = (self.path[step] as Cell, self.path[step + 1] as Cell);
        Bits(cover.fixed(from)).all(|direction| cover.graph.land(from, direction) != to)
    }

    /// The step of a random square that the square of `step` is not linked to but may be.
    fn neighbour(&self, cover: &mut Cover, step: usize) -> Option<usize> {
        let cell = self.path[step] as Cell;
        let direction = cover.pick(cover.undecided(cell))?;
        let other = self.steps[cover.graph.land(cell, direction)] as usize;
        (other.abs_diff(step) > 1).then_some(other)
    }

    /// A random step: as often as not near a pinned square, at any scale.
    fn some_step(&self, cover: &mut Cover, pins: &[PinnedCell]) -> usize {
        let count = cover.graph.count as u32;
        let Some(pin) = pins.get(cover.random.below(2 * pins.len() as u32) as usize) else {
            return cover.random.below(count) as usize;
        };
        let reach = count >> cover.random.below(count.ilog2());
        ((self.steps[pin.cell] + count - reach + cover.random.below(2 * reach)) % count) as usize
    }

    /// A random change that leaves a tour, if the first leap tried gives one.
    fn propose(&self, cover: &mut Cover, pins: &[PinnedCell]) -> Option<Change> {
        let one = self.some_step(cover, pins);
        let other = self.neighbour(cover, one)?;
        let (low, high) = (one.min(other), one.max(other));
        match cover.random.below(4) {
            0 if high + 1 < self.path.len() => self.reversal(cover, low + 1, high),
            1 if low > 0 => self.reversal(cover, low, high - 1),
            _ => self.transplant(cover, low + 1, high - 1),
        }
    }

    fn reversal(&self, cover: &Cover, first: usize, last: usize) -> Option<Change> {
        let fits = self.can_link(cover, first - 1, last) && self.can_link(cover, first, last + 1);
        (fits && self.can_cut(cover, first - 1) && self.can_cut(cover, last))
            .then(|| Change::new(first, &[(last, first)]))
    }

    /// Takes out the steps `first..=last`, whose outer neighbours can be linked, and puts them
    /// into another link. If they close into a loop, that may be opened anywhere.
    fn transplant(&self, cover: &mut Cover, first: usize, last: usize) -> Option<Change> {
        if !self.can_cut(cover, first - 1) || !self.can_cut(cover, last) {
            return None;
        }
        let is_loop = last > first + 1 && self.can_link(cover, first, last);
        let head = first
            + if is_loop { cover.random.below((last - first + 1) as u32) as usize } else { 0 };
        let tail = if head == first { last } else { head - 1 };
        let host = self.neighbour(cover, head)?;
        let is_forward = cover.random.below(2) == 0;
        // The link after this step receives the stretch.
        let cut = if is_forward { host } else { host.checked_sub(1)? };
        let fits = (cut + 1 < first || last < cut && cut + 1 < self.path.len())
            && self.can_link(cover, tail, if is_forward { cut + 1 } else { cut })
            && self.can_cut(cover, cut)
            && self.can_cut(cover, tail);
        if !fits {
            return None;
        }
        let mut parts = vec![(head, last)];
        if head > first {
            parts.push((first, tail));
        }
        if !is_forward {
            parts.reverse();
            parts.iter_mut().for_each(|part| *part = (part.1, part.0));
        }
        if cut < first {
            parts.push((cut + 1, first - 1));
        } else {
            parts.insert(0, (last + 1, cut));
        }
        Some(Change::new(first.min(cut + 1), &parts))
    }
}
