//! What a watcher sees of a search: the candidates, and why each step was taken.

use super::conditions::Hindrance;
use super::{Method, Search, Ties};
use crate::model::{Index, Leaps, Message, Square, Step, message, worded};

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

worded! {
    /// Why the last step was taken. The knight is `here`, and has just come back from `left`.
    /// With `retried`, an earlier move from the square before has failed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Explanation {
        Start { here: Square } = "why-start",
        Tour { here: Square } = "why-tour",
        Exhausted { here: Square } = "why-exhausted",
        NoFirstMove { here: Square } = "why-no-first-move",
        ForbiddenStart { here: Square } = "why-forbidden-start",
        DeadEnd { here: Square, left: Square } = "why-dead-end",
        AllFailed { here: Square, left: Square } = "why-all-failed",
        Lopsided { here: Square, left: Square } = "why-lopsided",
        NoWayHome { here: Square, left: Square } = "why-no-way-home",
        OutOfReach { here: Square, left: Square, pinned: Square, step: Step } = "why-out-of-reach",
        Reserved { here: Square, left: Square } = "why-reserved",
        Pinned { here: Square, step: Step } = "why-pinned",
        Only { here: Square, retried: bool } = "why-only",
        First { here: Square, retried: bool } = "why-first",
        LeastAccessible { here: Square, retried: bool, count: u8 } = "why-least-accessible",
        Fewest { here: Square, retried: bool, count: u8 } = "why-fewest",
        Tied { here: Square, retried: bool, count: u8, tied: u8, winner: &'static str } = "why-tied",
    }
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

    /// The square that the last step went from or back to, with its candidates in the order tried.
    pub(crate) fn last_choice(&self) -> (Index, Vec<Index>) {
        let (trail, path) = (&self.trail, self.path());
        let is_back = self.undone.is_some() || path.len() == 1;
        let step = path.len() as u32 - u32::from(!is_back);
        let from = path[step as usize - 1];
        let options =
            if is_back { self.options() } else { self.conditions.unreserved(trail, from, step) };
        let mut squares: Vec<Index> = options.map(|leap| trail.land(from, leap)).collect();
        squares.sort_by_key(|&square| self.method.rank(trail, square, step + 1));
        (from, squares)
    }

    /// Its counts so far.
    pub(crate) fn effort(&self) -> Message {
        message!("search-effort", placements = self.placements(), backtracks = self.backtracks())
    }

    pub(crate) fn explain(&self) -> Explanation {
        let (here, step) = (self.square(self.head()), self.path().len() as u32);
        match self.retreated_from() {
            _ if self.has_tour() => Explanation::Tour { here },
            Some(_) if self.is_exhausted() => Explanation::Exhausted { here },
            Some(left) => self.retreat(left, step + 1),
            None if step > 1 => self.choice(),
            None if !self.is_exhausted() => Explanation::Start { here },
            None if self.trail.exits(self.head()) == Leaps::NONE => {
                Explanation::NoFirstMove { here }
            }
            None => Explanation::ForbiddenStart { here },
        }
    }

    fn square(&self, index: Index) -> Square {
        self.problem.size().square(index)
    }

    /// Why the search ends with `square` as this step.
    fn retreat(&self, square: Index, step: u32) -> Explanation {
        let (here, left) = (self.square(self.head()), self.square(square));
        let is_last = step == self.problem.board().square_count();
        match self.conditions.obstacle(&self.trail, square, step) {
            Some(Hindrance::Lopsided) => Explanation::Lopsided { here, left },
            _ if is_last && self.problem.symmetry().is_some() => {
                Explanation::Lopsided { here, left }
            }
            _ if self.trail.exits(square) == Leaps::NONE => Explanation::DeadEnd { here, left },
            Some(Hindrance::NoWayHome) => Explanation::NoWayHome { here, left },
            Some(Hindrance::OutOfReach(pin)) => {
                Explanation::OutOfReach { here, left, pinned: pin.square(), step: Step(pin.step()) }
            }
            _ if self.conditions.unreserved(&self.trail, square, step) == Leaps::NONE => {
                Explanation::Reserved { here, left }
            }
            _ => Explanation::AllFailed { here, left },
        }
    }

    /// Why the knight's square was chosen. Its rivals have its colour, so moving there has left
    /// their onward counts as they were.
    fn choice(&self) -> Explanation {
        let (trail, step, chosen) = (&self.trail, self.path().len() as u32, self.head());
        let here = self.square(chosen);
        if self.conditions.kept_for(chosen) == step {
            return Explanation::Pinned { here, step: Step(step) };
        }
        let (_, options) = self.last_choice();
        let place = options.iter().take_while(|&&square| square != chosen).count();
        let (retried, rivals) = (place > 0, &options[place + 1..]);
        let ties = match self.method {
            _ if rivals.is_empty() => return Explanation::Only { here, retried },
            Method::Backtracking => return Explanation::First { here, retried },
            Method::Accessibility => {
                let count = trail.accessibility(chosen);
                return Explanation::LeastAccessible { here, retried, count };
            }
            Method::Warnsdorff(ties) => ties,
        };
        let count = trail.exits(chosen).size();
        let tied = 1 + rivals.iter().filter(|&&it| trail.exits(it).size() == count).count() as u8;
        let rank = |square| self.method.rank(trail, square, step);
        let winner = match (ties, rank(rivals[0]) == rank(chosen)) {
            _ if tied == 1 => return Explanation::Fewest { here, retried, count },
            (Ties::Order, _) => "order",
            (Ties::Random(_), _) => "random",
            (Ties::Farthest, false) => "farthest",
            (Ties::Farthest, true) => "farthest-then-order",
            (Ties::LookAhead, false) => "look-ahead",
            (Ties::LookAhead, true) => "look-ahead-then-order",
        };
        Explanation::Tied { here, retried, count, tied, winner }
    }
}
