//! Depth-first search as textbooks give it, one visible step at a time.
//!
//! The order of the candidates depends on the path alone. So the path, and the move just taken
//! back if there is one, is the whole state, and the search runs backwards as easily as forwards.

mod conditions;
mod explain;
mod grade;
mod method;
mod order;
mod program;
mod prospect;
mod symmetry;
mod trail;

use crate::model::{Answer, Index, Leaps, Problem, Reason, ReasonKind, Tour, message};
use conditions::Conditions;
pub(crate) use explain::CandidateState;
pub(crate) use grade::Grade;
pub(crate) use method::METHODS;
pub use method::{Method, Ties};
pub use order::{MoveOrder, MoveOrderError};
pub(crate) use program::{Line, Program};
pub(crate) use prospect::{Prospect, turning_point};
use trail::Trail;

/// A textbook search, which stops at the first tour.
///
/// ```
/// use knights_tour::{Answer, Board, Method, Search, Size};
///
/// let mut search = Search::new(Board::new(Size::new(4, 4)?).into(), Method::Backtracking);
/// assert_eq!(search.advance(10), None);
/// assert!(matches!(search.advance(u64::MAX), Some(Answer::None(_))));
/// assert_eq!(search.placements(), 2_223);
/// # Ok::<(), knights_tour::SizeError>(())
/// ```
#[derive(Clone)]
pub struct Search {
    problem: Problem,
    method: Method,
    conditions: Conditions,
    trail: Trail,
    /// The leap from the knight's square that the last step took back, if it was a retreat.
    undone: Option<u8>,
    backtracks: u64,
}

impl Search {
    /// Puts the knight on [`Problem::start`]. No other start is tried.
    pub fn new(problem: Problem, method: Method) -> Self {
        Self::with_order(problem, method, MoveOrder::default())
    }

    /// The same as [`Search::new`], with the moves tried in this order.
    pub fn with_order(problem: Problem, method: Method, order: MoveOrder) -> Self {
        let (conditions, trail) = (Conditions::of(&problem), Trail::new(&problem, method, order));
        Self { problem, method, conditions, trail, undone: None, backtracks: 0 }
    }

    /// Takes up to `steps` steps, each a placement or a retreat.
    ///
    /// Gives the answer once a tour is found or every possibility is tried, and again on each
    /// later call. It is never [`Answer::Unknown`].
    pub fn advance(&mut self, steps: u64) -> Option<Answer> {
        self.step_forward(steps);
        if self.has_tour() {
            let tour = Tour::from_indices(self.problem.clone(), self.path().to_vec());
            return Some(Answer::Tour(tour.expect("the search keeps every condition")));
        }
        self.is_exhausted().then(|| {
            let text = message!("search-exhausted", placements = self.placements());
            Answer::None(Reason::new(ReasonKind::Exhausted, text))
        })
    }

    /// How often the knight has been put on a square, the start included.
    pub fn placements(&self) -> u64 {
        self.backtracks + self.path().len() as u64
    }

    /// How many moves have been taken back.
    pub fn backtracks(&self) -> u64 {
        self.backtracks
    }

    /// Placements and retreats. Putting the knight on the start is no step.
    pub(crate) fn steps_made(&self) -> u64 {
        self.placements() + self.backtracks - 1
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.problem
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }

    /// Goes back to the very beginning.
    pub(crate) fn rewind(&mut self) {
        while self.trail.pop().is_some() {}
        (self.undone, self.backtracks) = (None, 0);
    }

    /// Takes up to `steps` steps, without building an answer.
    pub(crate) fn step_forward(&mut self, steps: u64) {
        for _ in 0..steps {
            if !self.step() {
                break;
            }
        }
    }

    /// How many of the next `steps` steps come before the knight is stuck.
    pub(crate) fn steps_to_dead_end(&self, steps: u64) -> u64 {
        let mut ahead = self.clone();
        (0..steps).take_while(|_| !ahead.is_stuck() && ahead.step()).count() as u64
    }

    /// Undoes one step exactly. False at the very beginning.
    pub(crate) fn step_back(&mut self) -> bool {
        if let Some(leap) = self.undone {
            self.trail.push(leap);
            self.backtracks -= 1;
            self.undone = self.tried_before(None);
        } else if let Some(leap) = self.trail.pop() {
            self.undone = self.tried_before(Some(leap));
        } else {
            return false;
        }
        true
    }

    pub(crate) fn path(&self) -> &[Index] {
        self.trail.path()
    }

    /// The place in the move order of each move of the path.
    pub(crate) fn leaps(&self) -> &[u8] {
        self.trail.leaps()
    }

    /// The knight's square.
    pub(crate) fn head(&self) -> Index {
        self.trail.head()
    }

    /// For each index: 0 if unvisited, `u32::MAX` for a hole, or else the step, from 1.
    pub(crate) fn steps(&self) -> &[u32] {
        self.trail.steps()
    }

    /// The square that the knight has just left, if the last step was a retreat.
    pub(crate) fn retreated_from(&self) -> Option<Index> {
        self.undone.map(|leap| self.trail.land(self.trail.head(), leap))
    }

    /// False, with nothing changed, once the search is over.
    #[inline]
    pub(crate) fn step(&mut self) -> bool {
        if let Some(leap) = self.next_leap() {
            self.trail.push(leap);
            self.undone = None;
        } else if self.has_tour() || self.path().len() == 1 {
            return false;
        } else {
            self.undone = self.trail.pop();
            self.backtracks += 1;
        }
        true
    }

    /// Whether the path is a whole tour.
    pub(crate) fn has_tour(&self) -> bool {
        self.trail.is_full() && self.conditions.allow_tour(&self.trail)
    }

    /// Whether every possibility has been tried, without a tour.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.path().len() == 1 && self.is_stuck()
    }

    /// Whether the knight has no move left to try, short of a tour.
    pub(crate) fn is_stuck(&self) -> bool {
        self.next_leap().is_none() && !self.has_tour()
    }

    /// The leaps that the search considers from the knight's square, tried or not.
    fn options(&self) -> Leaps {
        self.conditions.options(&self.trail)
    }

    fn next_leap(&self) -> Option<u8> {
        self.method.first_after(&self.trail, self.options(), self.undone)
    }

    /// The leap that comes just before this one in the order tried, or the last of them all.
    fn tried_before(&self, leap: Option<u8>) -> Option<u8> {
        self.in_order().take_while(|&earlier| Some(earlier) != leap).last()
    }

    fn in_order(&self) -> impl Iterator<Item = u8> {
        let options = self.options();
        let after = move |leap| self.method.first_after(&self.trail, options, leap);
        std::iter::successors(after(None), move |&leap| after(Some(leap)))
    }
}

#[cfg(test)]
mod tests;
