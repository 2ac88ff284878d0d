//! The rules of a game, and its moves.

use std::collections::TryReserveError;

use crate::model::Path;
use crate::model::words::grouped;
use crate::model::{Index, Pin, Problem};

pub(crate) struct Game {
    /// Its start is the first move, once there is one.
    rules: Problem,
    trail: Path,
    /// Moves taken back, the next to redo last.
    undone: Vec<Index>,
    pub(super) record: Record,
}

/// What is saved of a game besides its link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    /// Its place among the saved games, or 0 before the player has moved in it.
    pub id: u32,
    pub hints: u32,
    /// How many steps the solver made.
    pub solver_steps: u32,
}

impl Game {
    /// Takes as much of a legal path as keeps the conditions.
    pub(super) fn new(rules: Problem, moves: Vec<Index>) -> Result<Self, TryReserveError> {
        let trail = Path::new(rules.board(), moves)?;
        let rules = rules.with_variant(0);
        let mut game = Self { rules, trail, undone: Vec::new(), record: Record::default() };
        let size = game.rules.size();
        let first_break = |pin: Pin| match game.trail.view().step_on(size.index(pin.square())) {
            Some(step) if step == pin.step() => None,
            visit => Some(visit.unwrap_or(u32::MAX).min(pin.step())),
        };
        let broken = game.rules.required_steps().filter_map(first_break).min().unwrap_or(u32::MAX);
        game.trail.truncate(game.trail.len().min(broken - 1));
        if game.is_finished() && game.rules.is_closed() && !game.is_closed() {
            game.trail.truncate(game.trail.len() - 1);
        }
        game.adopt_start();
        Ok(game)
    }

    pub fn rules(&self) -> &Problem {
        &self.rules
    }

    pub fn trail(&self) -> &Path {
        &self.trail
    }

    pub fn moves(&self) -> &[Index] {
        self.trail.squares()
    }

    /// The moves made, and then those that can be redone.
    pub(super) fn known_moves(&self) -> Vec<Index> {
        let mut moves = self.moves().to_vec();
        moves.extend(self.undone.iter().rev());
        moves
    }

    pub fn known_steps(&self) -> u32 {
        self.trail.len() + self.undone.len() as u32
    }

    pub fn is_finished(&self) -> bool {
        self.trail.len() == self.rules.board().square_count()
    }

    pub fn is_closed(&self) -> bool {
        let moves = self.moves();
        self.is_finished() && self.rules.size().is_leap(moves[0], moves[moves.len() - 1])
    }

    /// Empty at the beginning, unless a pin leaves only one start.
    pub fn legal_moves(&self) -> Vec<Index> {
        let size = self.rules.size();
        let mut moves: Vec<Index> = match self.moves().last() {
            Some(&here) => size.neighbours(here).collect(),
            None => self.pinned_start().into_iter().collect(),
        };
        moves.retain(|&to| self.objection(to, false).is_none());
        moves
    }

    pub fn pinned_start(&self) -> Option<Index> {
        self.rules.pinned_start().map(|start| self.rules.size().index(start))
    }

    /// How many unvisited squares are a move away from this one.
    pub fn onward_moves(&self, from: Index) -> usize {
        let visited = self.trail.view();
        self.rules.board().neighbours(from).filter(|&to| visited.step_on(to).is_none()).count()
    }

    /// Why the next move cannot go to a square.
    pub(super) fn objection(&self, to: Index, from_zero: bool) -> Option<String> {
        let (size, step) = (self.rules.size(), self.trail.len() + 1);
        let square = size.square(to);
        let here = self.moves().last().map(|&here| size.square(here));
        let clash = |pin: &Pin| (pin.step() == step) != (pin.square() == square);
        if self.is_finished() {
            Some("The tour is complete. Restart, or undo, to play on.".into())
        } else if self.rules.board().is_hole(to) {
            Some(format!("{square} is a hole."))
        } else if self.trail.view().step_on(to).is_some() {
            Some(format!("{square} is already visited. Undo, or the slider, goes back to it."))
        } else if let Some(here) = here.filter(|here| !here.is_leap_from(square)) {
            Some(format!(
                "{square} is not a knight's move from {here}: go two one way, one across."
            ))
        } else if let Some(pin) = self.rules.required_steps().find(clash) {
            let shown = grouped(pin.step() - u32::from(from_zero));
            Some(format!("Step {shown} must be on {}.", pin.square()))
        } else if self.rules.is_closed()
            && step == self.rules.board().square_count()
            && !self.moves().first().is_some_and(|&start| size.is_leap(start, to))
        {
            Some(format!("The tour must close, and {square} is no knight's move from the start."))
        } else {
            None
        }
    }

    /// Makes moves that meet no objection. Repeating what was undone keeps the rest to redo.
    pub(super) fn extend(&mut self, moves: &[Index]) {
        for &to in moves {
            if self.undone.pop_if(|&mut next| next == to).is_none() {
                self.forget_undone();
            }
            self.trail.push(to);
        }
        self.adopt_start();
    }

    /// Makes the rest of the moves on the solver's account.
    pub(super) fn finish_with(&mut self, moves: &[Index]) {
        self.forget_undone();
        self.extend(moves);
        self.record.solver_steps = self.record.solver_steps.saturating_add(moves.len() as u32);
    }

    /// The solver's steps come last, so they are the first to go.
    fn forget_undone(&mut self) {
        let steps = &mut self.record.solver_steps;
        *steps = steps.saturating_sub(self.undone.len() as u32);
        self.undone.clear();
    }

    /// Undoes or redoes until there are this many steps, or as near as possible.
    pub(super) fn go_to(&mut self, steps: u32) {
        if steps < self.trail.len() {
            self.undone.extend(self.trail.squares()[steps as usize..].iter().rev());
            self.trail.truncate(steps);
        }
        while self.trail.len() < steps
            && let Some(to) = self.undone.pop()
        {
            self.trail.push(to);
        }
    }

    fn adopt_start(&mut self) {
        let start = self.moves().first().copied().or(self.pinned_start());
        let start = start.map(|index| self.rules.size().square(index));
        if let Some(Ok(rules)) = start.map(|start| self.rules.clone().with_start(start)) {
            self.rules = rules;
        }
    }
}

/// Whether two questions make the same game. A game's start is only its first move.
pub(super) fn are_same_rules(one: &Problem, other: &Problem) -> bool {
    let rules = |question: &Problem| question.clone().with_variant(0).with_any_start();
    rules(one) == rules(other)
}
