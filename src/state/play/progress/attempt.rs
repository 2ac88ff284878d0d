//! A puzzle under way: the player's numbers, every change to them, and what it has cost.

use serde::{Deserialize, Serialize};

use crate::format::{Content, Link};
use crate::puzzle::{Position, Puzzle, Visit};

/// Beyond this the oldest changes merge, so that a save stays small.
const MOST_CHANGES: usize = 500;

/// The numbers that one action wrote or erased. Making a change twice undoes it.
pub(crate) type Change = Vec<Visit>;

/// What a result reports. Undo and Restart leave it alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effort {
    pub hints: u32,
    pub milliseconds: u32,
    /// The solution was shown, or numbers came in somebody's link.
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    position: Position,
    changes: Vec<Change>,
    /// How many of the changes are on the board. The rest can be redone.
    done: usize,
    pub effort: Effort,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let position = puzzle.clues().clone();
        Self { puzzle, position, changes: Vec::new(), done: 0, effort: Effort::default() }
    }

    /// The attempt with these changes, of which the first `done` are made, if all can be.
    pub fn replayed(puzzle: Puzzle, changes: Vec<Change>, done: usize) -> Option<Self> {
        let mut attempt = Self { changes, ..Self::new(puzzle) };
        while attempt.can_redo() {
            attempt.redo()?;
        }
        while attempt.done > done {
            attempt.undo()?;
        }
        Some(attempt)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> (&[Change], usize) {
        (&self.changes, self.done)
    }

    pub fn is_solved(&self) -> bool {
        self.position.is_full()
    }

    /// Whether the player solved it.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.effort.helped
    }

    pub fn is_clue(&self, visit: Visit) -> bool {
        self.puzzle.clues().visit_on(visit.square).is_some()
    }

    /// The player's numbers, by step.
    pub fn entries(&self) -> Vec<Visit> {
        self.position.visits().filter(|&visit| !self.is_clue(visit)).collect()
    }

    pub fn link(&self) -> Link {
        let entries = self.entries().into_iter().map(|entry| entry.pin(self.position.size()));
        let content = Content::Puzzle { name: self.puzzle.name(), entries: entries.collect() };
        Link::new(self.puzzle.problem().clone(), content)
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    /// Makes a change, and says whether it did. Repeating what was undone keeps the rest to redo.
    pub fn change(&mut self, change: Change) -> bool {
        let Some(position) = self.changed(&change).filter(|_| !change.is_empty()) else {
            return false;
        };
        if self.changes.get(self.done) != Some(&change) {
            self.changes.truncate(self.done);
            self.changes.push(change);
        }
        (self.position, self.done) = (position, self.done + 1);
        if self.done > MOST_CHANGES {
            let oldest = self.changes.remove(0);
            self.changes[0] = difference(&oldest, &self.changes[0]);
            self.done -= 1;
        }
        true
    }

    pub fn change_to_solution(&self) -> Change {
        let steps = (1..).zip(self.puzzle.solution().path());
        let solution: Vec<Visit> = steps.map(|(step, &square)| Visit { step, square }).collect();
        difference(&self.position.visits().collect::<Vec<_>>(), &solution)
    }

    /// Returns the change that was taken back.
    pub fn undo(&mut self) -> Option<Change> {
        let change = self.changes.get(self.done.checked_sub(1)?)?.clone();
        (self.position, self.done) = (self.changed(&change)?, self.done - 1);
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let change = self.changes.get(self.done)?.clone();
        (self.position, self.done) = (self.changed(&change)?, self.done + 1);
        Some(change)
    }

    fn changed(&self, change: &[Visit]) -> Option<Position> {
        let is_entry = |visit: &Visit| {
            self.position.visit_on(visit.square) == Some(*visit) && !self.is_clue(*visit)
        };
        let (erased, written): (Vec<Visit>, Vec<Visit>) =
            change.iter().copied().partition(is_entry);
        let mut position = self.position.clone();
        erased.iter().for_each(|visit| position.erase(visit.square));
        position.with(written)
    }
}

/// The numbers that are in one list and not in the other.
fn difference(one: &[Visit], other: &[Visit]) -> Change {
    let is_in_both = |visit: &&Visit| one.contains(visit) && other.contains(visit);
    one.iter().chain(other).filter(|visit| !is_in_both(visit)).copied().collect()
}
