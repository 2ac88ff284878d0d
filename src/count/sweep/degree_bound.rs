//! Whether the unswept squares near the frontier can still get their moves.

use super::frontier::{Frontier, GROUP, SLOTS, Slot};

/// A set of the squares watched: a bit for each slot, then bits for squares beyond the frontier.
type Watched = u64;

/// The squares that have at least one neighbour to move to, and those that have at least two.
#[derive(Clone, Copy, Default)]
struct Degrees {
    once: Watched,
    twice: Watched,
}

impl Degrees {
    fn one(squares: Watched) -> Self {
        Self { once: squares, twice: 0 }
    }

    fn and(self, other: Self) -> Self {
        let twice = self.twice | other.twice | self.once & other.once;
        Self { once: self.once | other.once, twice }
    }
}

#[derive(Default)]
pub(super) struct DegreeBound {
    watched: Watched,
    /// Which squares may be the first end of the tour, and which the last.
    ends: [Watched; 2],
    /// What the squares beyond the frontier give, which is the same in every state.
    from_beyond: Degrees,
    /// For each group of slots, what each subset of it gives.
    from_frontier: [[Degrees; 1 << GROUP]; SLOTS / GROUP],
}

impl DegreeBound {
    /// Watches an unswept square, if there is a bit left for it. Each of its unswept neighbours
    /// is in a slot, or beyond the frontier.
    pub fn watch(&mut self, slot: Option<Slot>, ends: u8, neighbours: &[Option<Slot>]) {
        let spare = || SLOTS as u32 + (self.watched >> SLOTS).trailing_ones();
        let bit = 1u64.checked_shl(slot.map_or_else(spare, u32::from)).unwrap_or(0);
        self.watched |= bit;
        for (end, squares) in self.ends.iter_mut().enumerate() {
            *squares |= bit * Watched::from(ends >> end & 1);
        }
        for neighbour in neighbours {
            let Some(slot) = neighbour.map(usize::from) else {
                self.from_beyond = self.from_beyond.and(Degrees::one(bit));
                continue;
            };
            for (subset, reach) in self.from_frontier[slot / GROUP].iter_mut().enumerate() {
                if subset >> (slot % GROUP) & 1 == 1 {
                    *reach = reach.and(Degrees::one(bit));
                }
            }
        }
    }

    /// Whether every square watched has both its moves.
    pub fn is_met(&self, state: Frontier) -> bool {
        self.watched & !Watched::from(state.full_and_untouched().0) == 0
    }

    /// False if squares cannot get their moves, even as ends of the tour.
    #[inline(always)]
    pub fn suffices(&self, (full, untouched): (u32, u32), unplaced_ends: u8) -> bool {
        let mut reach = self.from_beyond;
        for (group, subsets) in self.from_frontier.iter().enumerate() {
            reach = reach.and(subsets[(!full >> (GROUP * group)) as usize % subsets.len()]);
        }
        let needs_one = self.watched & !Watched::from(full);
        let needs_two = self.watched & (Watched::from(untouched) | Watched::MAX << SLOTS);
        let mut short = needs_one & !reach.once | needs_two & !reach.twice;
        for (end, squares) in self.ends.iter().enumerate() {
            let excused = short & (squares * Watched::from(unplaced_ends >> end & 1));
            short ^= excused & excused.wrapping_neg();
        }
        short | needs_two & !reach.once == 0
    }
}
