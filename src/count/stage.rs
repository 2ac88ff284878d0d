//! One stage of the sweep: every way to give one square its remaining moves.

use super::frontier::{FULL, Frontier, Slot, TAIL, UNTOUCHED};
use super::supply::Supply;

/// What holds for every state at this stage.
#[derive(Default)]
pub(super) struct Stage {
    pub slot: Slot,
    /// Which ends of the tour the square may be, a bit for each.
    pub ends: u8,
    /// The slots of its unswept neighbours.
    pub neighbours: Vec<Slot>,
    /// What is left once the square is swept.
    pub supply: Supply,
    /// No square then lies beyond the frontier.
    pub reaches_all: bool,
    pub closed: bool,
}

pub(super) enum Outcome {
    Partial(Frontier),
    Tour,
}

impl Stage {
    /// Adds to `outcomes` all that can become of `state`.
    #[inline(always)]
    pub fn expand(&self, mut state: Frontier, outcomes: &mut Vec<Outcome>) {
        let mark = state.mark(self.slot);
        state.set(self.slot, UNTOUCHED);
        // Taking only the lowest end keeps two ends of one colour from being counted both ways.
        let ends = self.ends & state.unplaced_ends();
        let end = ends & ends.wrapping_neg();
        let mut as_end = state;
        as_end.place_end(end);
        match mark {
            FULL => self.keep_if_viable(state, outcomes),
            UNTOUCHED => {
                for (place, &slot) in self.neighbours.iter().enumerate() {
                    if state.mark(slot) != FULL {
                        let mut state = state;
                        let loose = state.enter(slot);
                        self.extend(state, loose, &self.neighbours[place + 1..], outcomes);
                    }
                }
                if end != 0 {
                    self.extend(as_end, TAIL, &self.neighbours, outcomes);
                }
            }
            loose => {
                self.extend(state, loose, &self.neighbours, outcomes);
                if end != 0 {
                    self.join(as_end, loose, TAIL, outcomes);
                }
            }
        }
    }

    /// Gives the square its last move, to each of `targets`. Its strand's other end is `loose`.
    fn extend(&self, state: Frontier, loose: u8, targets: &[Slot], outcomes: &mut Vec<Outcome>) {
        for &slot in targets {
            let mut state = state;
            if slot == loose {
                state.set(slot, FULL);
                if self.closed && self.is_complete(state) {
                    outcomes.push(Outcome::Tour);
                }
            } else if state.mark(slot) != FULL {
                let other = state.enter(slot);
                self.join(state, loose, other, outcomes);
            }
        }
    }

    /// Finishes the square, which now lies on a strand with these two ends.
    #[inline(always)]
    fn join(&self, mut state: Frontier, one: u8, other: u8, outcomes: &mut Vec<Outcome>) {
        if one != TAIL || other != TAIL {
            state.pair(one, other);
            self.keep_if_viable(state, outcomes);
        } else if self.is_complete(state) {
            outcomes.push(Outcome::Tour);
        }
    }

    fn is_complete(&self, state: Frontier) -> bool {
        self.reaches_all && self.supply.is_met(state)
    }

    fn keep_if_viable(&self, state: Frontier, outcomes: &mut Vec<Outcome>) {
        if self.supply.suffices(state) {
            outcomes.push(Outcome::Partial(state));
        }
    }
}
