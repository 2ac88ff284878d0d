//! One stage of the sweep: every way to give one square its remaining moves.

use super::degree_bound::DegreeBound;
use super::frontier::{FULL, Frontier, Slot, TAIL, UNTOUCHED};

/// What holds for every state at this stage.
pub(super) struct Transition {
    pub slot: Slot,
    /// Which ends of the tour the square may be, a bit for each.
    pub ends: u8,
    /// Its moves to unswept squares.
    pub moves: Vec<Move>,
    /// What is left once the square is swept.
    pub bound: DegreeBound,
    /// No square then lies beyond the frontier.
    pub reaches_all: bool,
    pub closed: bool,
    /// Whether a cycle must have an odd number of odd moves. If not, no move is marked as odd.
    pub wants_odd: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub slot: Slot,
    pub is_odd: bool,
}

pub(super) enum Successor {
    Partial(Frontier),
    Complete,
}

impl Transition {
    /// The slots whose squares get no move at this stage, a bit for each.
    pub fn idle_slots(&self) -> u32 {
        self.moves.iter().fold(!(1 << self.slot), |idle, to| idle & !(1 << to.slot))
    }

    /// Adds to `successors` all that can become of `state`.
    pub fn expand(&self, mut state: Frontier, successors: &mut Vec<Successor>) {
        let mark = state.mark(self.slot);
        state.set(self.slot, UNTOUCHED);
        // Taking only the lowest end keeps two ends of one colour from being counted both ways.
        let ends = self.ends & state.unplaced_ends();
        let end = ends & ends.wrapping_neg();
        let as_end = || {
            let mut as_end = state;
            as_end.place_end(end);
            (as_end, if as_end.unplaced_ends() == 0 { state.tail() } else { TAIL })
        };
        match mark {
            FULL => successors.push(Successor::Partial(state)),
            UNTOUCHED => {
                for (place, &Move { slot, is_odd }) in self.moves.iter().enumerate() {
                    if state.mark(slot) != FULL {
                        let mut state = state.with_edge(is_odd);
                        let loose = state.enter(slot);
                        self.extend(state, loose, &self.moves[place + 1..], successors);
                    }
                }
                if end != 0 {
                    let (state, beyond) = as_end();
                    self.extend(state, beyond, &self.moves, successors);
                }
            }
            loose => {
                self.extend(state, loose, &self.moves, successors);
                if end != 0 {
                    let (state, beyond) = as_end();
                    self.join(state, loose, beyond, successors);
                }
            }
        }
    }

    /// Gives the square its last move, each of `moves` in turn. Its strand's other end is `loose`.
    fn extend(&self, state: Frontier, loose: u8, moves: &[Move], successors: &mut Vec<Successor>) {
        for &Move { slot, is_odd } in moves {
            let mut state = state.with_edge(is_odd);
            if slot == loose {
                state.set(slot, FULL);
                let may_close = self.closed || state.unplaced_ends() == 0;
                if may_close && state.is_odd() == self.wants_odd && self.is_complete(state) {
                    successors.push(Successor::Complete);
                }
            } else if state.mark(slot) != FULL {
                let other = state.enter(slot);
                self.join(state, loose, other, successors);
            }
        }
    }

    /// Finishes the square, which now lies on a strand with these two ends.
    #[inline(always)]
    fn join(&self, mut state: Frontier, one: u8, other: u8, successors: &mut Vec<Successor>) {
        if one != TAIL || other != TAIL {
            state.pair(one, other);
            successors.push(Successor::Partial(state));
        } else if self.is_complete(state) {
            successors.push(Successor::Complete);
        }
    }

    fn is_complete(&self, state: Frontier) -> bool {
        self.reaches_all && self.bound.is_met(state)
    }
}
