//! A few links of a tour exchanged for others, and the order that this would give.

use super::order::{Order, Stretch};
use crate::solver::cover::{Bits, Cover, OUT};
use crate::solver::grid::Cell;

/// The most links that one cycle cuts. An exchange has one cycle or two.
const LONGEST_CYCLE: usize = 6;
const MOST_CUTS: usize = 2 * LONGEST_CYCLE;

/// One end of a link that is cut.
#[derive(Clone, Copy, Default)]
struct CutEnd {
    cell: u32,
    step: u32,
    /// The number of the end that it is linked to instead.
    mate: u8,
}

/// Cycles whose links are cut and made in turn. Every square keeps its count of links, but some
/// may come away as loops.
#[derive(Clone, Copy, Default)]
pub struct Exchange {
    /// Ends `2i` and `2i + 1` belong to one link.
    ends: [CutEnd; 2 * MOST_CUTS],
    count: usize,
}

/// The stretches between the cuts, in their new order.
pub struct Stretches {
    stretches: [Stretch; MOST_CUTS + 1],
    count: usize,
}

impl std::ops::Deref for Stretches {
    type Target = [Stretch];

    fn deref(&self) -> &[Stretch] {
        &self.stretches[..self.count]
    }
}

impl Exchange {
    /// One cycle through a link of `origin`, if a short random walk finds one.
    pub fn near(origin: Cell, cover: &mut Cover, order: &Order) -> Option<Self> {
        let loose = |cover: &Cover, cell| cover.links(cell) & !cover.fixed(cell);
        let unused = |cover: &Cover, cell| cover.graph.exits(cell) & !cover.links(cell);
        let direction = cover.pick(loose(cover, origin))?;
        let home = cover.graph.land(origin, direction);
        let mut exchange = Self::default();
        exchange.cut(home, origin)?;
        let mut at = origin;
        for cuts in 2..=LONGEST_CYCLE {
            cover.meter.add(6);
            // Every link that could be cut next, and of those the ones that close the cycle.
            let (mut links, mut count, mut closing) = ([(0, 0); 16], 0, 0);
            for leap in Bits(unused(cover, at) & !(1 << OUT)) {
                let near = cover.graph.land(at, leap);
                for link in Bits(loose(cover, near) & !(1 << OUT)) {
                    let far = cover.graph.land(near, link);
                    links[count] = (near, far);
                    if cover.graph.leads_to(far, unused(cover, far), home) {
                        links.swap(closing, count);
                        closing += 1;
                    }
                    count += 1;
                }
            }
            // The shortest cycles alone cannot change a regular pattern.
            let closes = closing > 0 && (cuts == LONGEST_CYCLE || cover.random.below(8) >= 3);
            let choices = &links[..if closes { closing } else { count }];
            let &(near, far) = choices.get(cover.random.below(choices.len() as u32) as usize)?;
            exchange.cut(near, far)?;
            if closes {
                let ends = &mut exchange.ends[..2 * cuts];
                (ends[0].mate, ends[2 * cuts - 1].mate) = (2 * cuts as u8 - 1, 0);
                ends.iter_mut().for_each(|end| end.step = order.step(end.cell as Cell));
                cover.meter.add(4 * cuts);
                return Some(exchange);
            }
            at = far;
        }
        None
    }

    /// Cuts one more link, unless it is cut already. `near` is linked to the latest end.
    fn cut(&mut self, near: Cell, far: Cell) -> Option<()> {
        let (cells, number) = ([near as u32, far as u32], self.count as u8);
        let is_same = |ends: &[CutEnd]| ends.iter().all(|end| cells.contains(&end.cell));
        if self.ends[..self.count].chunks(2).any(is_same) {
            return None;
        }
        self.ends[self.count] = CutEnd { cell: cells[0], step: 0, mate: number.wrapping_sub(1) };
        self.ends[self.count + 1] = CutEnd { cell: cells[1], step: 0, mate: number + 2 };
        self.count += 2;
        Some(())
    }

    /// The step before each cut.
    pub fn cuts(&self) -> impl ExactSizeIterator<Item = u32> {
        self.ends[..self.count].chunks(2).map(|ends| ends[0].step.min(ends[1].step))
    }

    /// Two cycles at once, unless they cut the same link.
    pub fn with(&self, other: &Self) -> Option<Self> {
        if self.cuts().any(|cut| other.cuts().any(|it| it == cut)) {
            return None;
        }
        let mut both = *self;
        for (end, &added) in both.ends[self.count..].iter_mut().zip(&other.ends[..other.count]) {
            *end = CutEnd { mate: added.mate + self.count as u8, ..added };
        }
        both.count += other.count;
        Some(both)
    }

    /// The new order, unless a loop comes away. `end` is the step after the last square.
    pub fn stretches(&self, end: u32) -> Option<Stretches> {
        let (ends, cuts) = (&self.ends[..self.count], self.count / 2);
        // Each cut's earlier end. Stretch `i` runs up to cut `i` of these.
        let mut earlier = [0; MOST_CUTS];
        for (cut, pair) in ends.chunks(2).enumerate() {
            earlier[cut] = 2 * cut + usize::from(pair[1].step < pair[0].step);
        }
        earlier[..cuts].sort_unstable_by_key(|&number| ends[number].step);
        let mut ranks = [0; MOST_CUTS];
        (0..cuts).for_each(|rank| ranks[earlier[rank] / 2] = rank);

        let mut path = Stretches { stretches: Default::default(), count: 0 };
        let (mut rank, mut is_backwards) = (0usize, false);
        loop {
            let first = rank.checked_sub(1).map_or(0, |cut| ends[earlier[cut]].step + 1);
            let last = if rank == cuts { end } else { ends[earlier[rank]].step };
            path.stretches[path.count] = if is_backwards { (last, first) } else { (first, last) };
            path.count += 1;
            if rank == cuts {
                return (path.count > cuts).then_some(path);
            }
            let exit = if is_backwards { earlier[rank - 1] ^ 1 } else { earlier[rank] };
            let entry = usize::from(ends[exit].mate);
            is_backwards = earlier[ranks[entry / 2]] == entry;
            rank = ranks[entry / 2] + usize::from(!is_backwards);
        }
    }

    /// Changes the cover's links.
    pub fn apply(&self, cover: &mut Cover) {
        let ends = &self.ends[..self.count];
        let cut = ends.chunks(2).map(|pair| (pair[1], pair[0]));
        let made = ends.chunks(2).map(|pair| (pair[1], ends[usize::from(pair[1].mate)]));
        for (from, to) in cut.chain(made) {
            let (from, to) = (from.cell as Cell, to.cell as Cell);
            if let Some(direction) = cover.graph.direction_between(from, to) {
                cover.toggle_link(from, direction);
            }
        }
    }
}
