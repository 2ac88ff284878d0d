//! Counts out the tours that begin with given moves, one at a time, on a small board.

use crate::effort::{Effort, Meter};
use crate::model::{Index, Problem};

/// A square, named by its step in the known tour, counted from 0. The search begins on that tour,
/// so it soon finds others like it.
type Label = usize;

/// A depth-first search that stands on a tour between calls.
pub struct Lister {
    neighbours: Vec<Vec<Label>>,
    /// Whether the square of this label must keep its step.
    is_pinned: Vec<bool>,
    may_end: Vec<bool>,
    is_taken: Vec<bool>,
    /// How many free neighbours each square has.
    exits: Vec<u8>,
    /// The squares so far, each with how many of its neighbours have been tried.
    path: Vec<(Label, usize)>,
    settled: usize,
    /// How many free squares may be the last.
    ends: usize,
}

impl Lister {
    /// `tour` is the first, and the others share its first `settled` steps.
    pub fn new(problem: &Problem, tour: &[Index], settled: usize) -> Self {
        let (size, labels) = (problem.size(), 0..tour.len());
        let squares: Vec<_> = tour.iter().map(|&index| size.square(index)).collect();
        let is_leap = |one: Label, other: Label| squares[one].is_leap_from(squares[other]);
        // Colours take turns, and the tour's own next square comes first.
        let neighbours = labels.clone().map(|from| {
            (from + 1..tour.len())
                .step_by(2)
                .chain((1 - from % 2..from).step_by(2))
                .filter(|&to| is_leap(from, to))
                .collect()
        });
        let neighbours: Vec<Vec<Label>> = neighbours.collect();
        let mut is_pinned = vec![false; tour.len()];
        problem.required_steps().for_each(|pin| is_pinned[pin.step() as usize - 1] = true);
        let last = tour.len() - 1;
        let may_end = |label: Label| match is_pinned[last] {
            true => label == last,
            false => label % 2 == last % 2 && (!problem.is_closed() || is_leap(label, 0)),
        };
        let may_end: Vec<bool> = labels.clone().map(may_end).collect();
        let mut lister = Self {
            exits: neighbours.iter().map(|all| all.len() as u8).collect(),
            ends: may_end.iter().filter(|&&may| may).count(),
            neighbours,
            is_pinned,
            may_end,
            is_taken: vec![false; tour.len()],
            path: Vec::new(),
            settled,
        };
        labels.for_each(|label| lister.push(label, 1));
        lister
    }

    /// Moves on to the next tour, and says whether it has found that there is none. When the effort
    /// reaches `limit` it stops looking.
    pub async fn is_exhausted(&mut self, limit: Effort, meter: &Meter) -> bool {
        while meter.spent() < limit {
            meter.spend(2).await;
            if let Some(next) = self.next_move() {
                self.push(next, 0);
                if self.path.len() == self.is_taken.len() {
                    return false;
                }
            } else if self.path.len() > self.settled {
                self.pop();
            } else {
                return true;
            }
        }
        false
    }

    /// The next untried move from the last square that may lead to a tour.
    fn next_move(&mut self) -> Option<Label> {
        let (step, total) = (self.path.len(), self.is_taken.len());
        let (from, tried) = self.path.last_mut()?;
        let is_free = |label: &Label| !self.is_taken[*label];
        let exits = &self.neighbours[*from];
        // A square with one way on, if it is passed by now, can only be the last.
        let is_urgent = |label: &Label| is_free(label) && self.exits[*label] <= 1;
        while let Some(&to) = exits.get(*tried) {
            *tried += 1;
            if !is_free(&to) || to != step && (self.is_pinned[to] || self.is_pinned[step]) {
                continue;
            }
            let mut passed = exits.iter().filter(|&other| *other != to && is_urgent(other));
            let can_go_on = match (passed.next(), passed.next()) {
                _ if step + 1 == total => self.may_end[to],
                _ if self.ends == usize::from(self.may_end[to]) => false,
                (Some(&last), None) => self.may_end[last] && self.exits[last] == 1,
                (first, _) => first.is_none(),
            };
            if can_go_on {
                return Some(to);
            }
        }
        None
    }

    fn push(&mut self, label: Label, tried: usize) {
        self.is_taken[label] = true;
        self.ends -= usize::from(self.may_end[label]);
        self.neighbours[label].iter().for_each(|&other| self.exits[other] -= 1);
        self.path.push((label, tried));
    }

    fn pop(&mut self) {
        let Some((label, _)) = self.path.pop() else { return };
        self.is_taken[label] = false;
        self.ends += usize::from(self.may_end[label]);
        self.neighbours[label].iter().for_each(|&other| self.exits[other] += 1);
    }
}
