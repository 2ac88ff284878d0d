//! A puzzle under way: the player's numbers, every change to them, and what it has cost.

use serde::{Deserialize, Serialize};

use crate::format::{Content, Link};
use crate::puzzle::{Position, Puzzle, Visit};

/// Beyond this the oldest changes merge, so that a save stays small.
const MOST_CHANGES: usize = 500;

/// The numbers that one action wrote or erased. Making a change twice undoes it.
pub(crate) type PuzzleEdit = Vec<Visit>;

/// What a result reports. Undo and Restart leave it alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Cost {
    pub hints: u32,
    pub milliseconds: u32,
    /// The solution was shown.
    pub helped: bool,
}

impl Cost {
    /// The greater of each part.
    pub fn max(self, other: Self) -> Self {
        Self {
            hints: self.hints.max(other.hints),
            milliseconds: self.milliseconds.max(other.milliseconds),
            helped: self.helped || other.helped,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    position: Position,
    changes: Vec<PuzzleEdit>,
    /// How many of the changes are on the board. The rest can be redone.
    done: usize,
    /// How many of the first changes came in somebody's link.
    pub given: usize,
    /// If a hint is showing, the step that it was asked near.
    pub hinted: Option<u32>,
    pub cost: Cost,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let position = puzzle.clues().clone();
        let (changes, cost) = (Vec::new(), Cost::default());
        Self { puzzle, position, changes, done: 0, given: 0, hinted: None, cost }
    }

    /// The attempt with these changes, of which the first `done` are made, if all can be.
    pub fn replayed(puzzle: Puzzle, changes: Vec<PuzzleEdit>, done: usize) -> Option<Self> {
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

    pub fn history(&self) -> (&[PuzzleEdit], usize) {
        (&self.changes, self.done)
    }

    pub fn is_solved(&self) -> bool {
        self.position.is_full()
    }

    /// Whether the player solved it.
    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.cost.helped && !self.is_borrowed()
    }

    /// Whether the board builds on numbers from a link: it has not been blank since they came.
    pub fn is_borrowed(&self) -> bool {
        let mut entries = Vec::new();
        let stays_written = |change: &PuzzleEdit| {
            entries = difference(&entries, change);
            !entries.is_empty()
        };
        self.given > 0 && self.done > 0 && self.changes[..self.done].iter().all(stays_written)
    }

    /// Whether the player has done more than look at it.
    pub fn is_begun(&self) -> bool {
        self.changes.len() > self.given || self.cost.hints > 0
    }

    /// Whether the player wrote this number at some time, and no link did.
    pub fn has_written(&self, visit: &Visit) -> bool {
        let first = self.changes.iter().position(|change| change.contains(visit));
        first.is_some_and(|first| first >= self.given)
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
    pub fn change(&mut self, change: PuzzleEdit) -> bool {
        let Some(position) = self.changed(&change).filter(|_| !change.is_empty()) else {
            return false;
        };
        if self.changes.get(self.done) != Some(&change) {
            self.changes.truncate(self.done);
            self.changes.push(change);
        }
        self.given = self.given.min(self.done);
        (self.position, self.done) = (position, self.done + 1);
        if self.done > MOST_CHANGES {
            let oldest = self.changes.remove(0);
            self.changes[0] = difference(&oldest, &self.changes[0]);
            (self.done, self.given) = (self.done - 1, self.given - usize::from(self.given > 1));
        }
        true
    }

    pub fn change_to_solution(&self) -> PuzzleEdit {
        let steps = (1..).zip(self.puzzle.solution().path());
        let solution: Vec<Visit> = steps.map(|(step, &square)| Visit { step, square }).collect();
        difference(&self.position.visits().collect::<Vec<_>>(), &solution)
    }

    /// Returns the change that was taken back.
    pub fn undo(&mut self) -> Option<PuzzleEdit> {
        let change = self.changes.get(self.done.checked_sub(1)?)?.clone();
        (self.position, self.done) = (self.changed(&change)?, self.done - 1);
        Some(change)
    }

    pub fn redo(&mut self) -> Option<PuzzleEdit> {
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
fn difference(one: &[Visit], other: &[Visit]) -> PuzzleEdit {
    let is_in_both = |visit: &&Visit| one.contains(visit) && other.contains(visit);
    one.iter().chain(other).filter(|visit| !is_in_both(visit)).copied().collect()
}
