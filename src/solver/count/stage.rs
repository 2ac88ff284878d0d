//! One stage of the sweep: every way to give one square its remaining moves.

use super::frontier::{FULL, Frontier, Slot, TAIL, UNTOUCHED};

/// What holds for every state at this stage.
#[derive(Default)]
pub(super) struct Stage {
    pub slot: Slot,
    /// Which ends of the tour the square may be, a bit for each.
    pub ends: u8,
    /// The slots of its unswept neighbours.
    pub neighbours: Vec<Slot>,
    /// The frontier once the square is swept.
    pub members: Vec<Member>,
    /// No square lies beyond that frontier.
    pub reaches_all: bool,
    pub closed: bool,
}

/// A square of the frontier, and where its missing moves could still go.
pub(super) struct Member {
    pub slot: Slot,
    pub ends: u8,
    /// Its neighbours in the frontier, a bit for each slot.
    pub inner_neighbours: u32,
    /// How many neighbours it has beyond the frontier.
    pub outer_neighbours: u32,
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
        self.reaches_all && self.members.iter().all(|member| state.mark(member.slot) == FULL)
    }

    /// Drops a state in which squares cannot get their moves, even as ends of the tour.
    fn keep_if_viable(&self, state: Frontier, outcomes: &mut Vec<Outcome>) {
        let (mut open, mut untouched) = (0u32, 0u32);
        for member in &self.members {
            let mark = state.mark(member.slot);
            open |= u32::from(mark != FULL) << member.slot;
            untouched |= u32::from(mark == UNTOUCHED) << member.slot;
        }
        let mut unplaced = state.unplaced_ends();
        for member in &self.members {
            let missing = (open >> member.slot & 1) + (untouched >> member.slot & 1);
            let available = member.outer_neighbours + (member.inner_neighbours & open).count_ones();
            if available < missing {
                let ends = member.ends & unplaced;
                if ends == 0 || available + 1 < missing {
                    return;
                }
                unplaced ^= ends & ends.wrapping_neg();
            }
        }
        outcomes.push(Outcome::Partial(state));
    }
}
