//! What a watcher sees of a search: the candidates, and why each step was taken.

use super::conditions::Obstacle;
use super::{Method, Search, Ties};
use crate::model::words::{counted, grouped};
use crate::model::{Index, Leaps, Square};

/// A square that the knight may move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub index: Index,
    /// How many unvisited squares are a move away from it.
    pub onward: u8,
    pub state: CandidateState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CandidateState {
    /// It led to no tour.
    Tried,
    /// The next step goes there.
    Next,
    Waiting,
}

fn step_name(step: u32, from_zero: bool) -> String {
    grouped(step - u32::from(from_zero))
}

impl Search {
    /// The candidates from the knight's square, in the order tried.
    pub(crate) fn candidates(&self) -> Vec<Candidate> {
        let next = self.next_leap();
        let mut state = CandidateState::Tried;
        let candidate = |leap| {
            state = match state {
                _ if Some(leap) == next => CandidateState::Next,
                CandidateState::Tried => CandidateState::Tried,
                _ => CandidateState::Waiting,
            };
            let index = self.trail.land(self.trail.head(), leap);
            Candidate { index, onward: self.trail.exits(index).size(), state }
        };
        self.in_order().map(candidate).collect()
    }

    /// One sentence on why the last step was taken, with the start named as step 0 or step 1.
    pub(crate) fn explain(&self, from_zero: bool) -> String {
        let here = self.square(self.trail.head());
        if self.has_tour() {
            return format!("The knight visits {here}, the last square: the tour is complete.");
        }
        if self.is_exhausted() {
            return match self.undone {
                Some(_) => {
                    format!("Every move from the start, {here}, has failed: there is no tour.")
                }
                None => {
                    format!(
                        "There is no tour, because {}.",
                        self.dead_end(self.trail.head(), 1, from_zero)
                    )
                }
            };
        }
        let step = self.path().len() as u32;
        match self.retreated_from() {
            Some(left) => {
                format!("Back to {here}, because {}.", self.dead_end(left, step + 1, from_zero))
            }
            None if step == 1 => format!("The knight starts on {here}."),
            None => format!("On to {here}, {}.", self.choice(from_zero)),
        }
    }

    fn square(&self, index: Index) -> Square {
        self.problem.size().square(index)
    }

    /// Why the search ends with `square` as this step.
    fn dead_end(&self, square: Index, step: u32, from_zero: bool) -> String {
        let name = self.square(square);
        match self.conditions.obstacle(&self.trail, square, step) {
            Some(Obstacle::Start) => format!("starting on {name} breaks a condition"),
            Some(Obstacle::Lopsided) => format!("the move to {name} breaks the symmetry"),
            _ if step == self.problem.board().square_count()
                && self.problem.symmetry().is_some() =>
            {
                format!("the path that ends on {name} is not a symmetric tour")
            }
            _ if self.trail.exits(square) == Leaps::NONE => format!("{name} is a dead end"),
            Some(Obstacle::NoWayHome) => format!("{name} was the last way back to the start"),
            Some(Obstacle::OutOfReach(pin)) => {
                let (target, step) = (pin.square(), step_name(pin.step(), from_zero));
                format!("from {name} the knight cannot be on {target} at step {step}")
            }
            None if self.conditions.unreserved(&self.trail, square, step) == Leaps::NONE => {
                format!("the squares a move from {name} are kept for other steps")
            }
            None => format!("every move from {name} has failed"),
        }
    }

    /// Why the knight's square was chosen. Its rivals have its colour, so moving there has left
    /// their onward counts as they were.
    fn choice(&self, from_zero: bool) -> String {
        let (trail, step) = (&self.trail, self.path().len() as u32);
        let (from, here) = (self.path()[step as usize - 2], trail.head());
        if self.conditions.kept_for(here) == step {
            return format!("where step {} must land", step_name(step, from_zero));
        }
        let options = self.conditions.unreserved(trail, from, step - 1);
        let rank = |square| self.method.rank(trail, square, step);
        let untried = options.keeping(|leap| {
            let rival = trail.land(from, leap);
            rival != here && (rank(rival), leap) > (rank(here), trail.last_leap())
        });
        let which = if untried.size() + 1 == options.size() { "open" } else { "untried" };
        let ties = match self.method {
            _ if untried == Leaps::NONE => return format!("the only {which} move"),
            Method::Backtracking => return format!("the first {which} move in the fixed order"),
            Method::Warnsdorff(ties) => ties,
        };
        let onward = trail.exits(here).size();
        let tied = untried.keeping(|leap| trail.exits(trail.land(from, leap)).size() == onward);
        if tied == Leaps::NONE {
            return format!("the {which} square with the fewest onward moves ({onward})");
        }
        let still_level = tied.keeping(|leap| rank(trail.land(from, leap)) == rank(here));
        let winner = match ties {
            Ties::Farthest if still_level == Leaps::NONE => "the farthest from the centre",
            Ties::LookAhead if still_level == Leaps::NONE => "the most hemmed in one move ahead",
            Ties::Random(_) => "drawn at random",
            Ties::Farthest => "first in the move order of those farthest from the centre",
            Ties::LookAhead => "first in the move order of those most hemmed in one move ahead",
            Ties::Order => "first in the move order",
        };
        let squares = counted(tied.size() + 1, &format!("{which} square"));
        format!("{winner} among {squares} with the fewest onward moves ({onward})")
    }
}
