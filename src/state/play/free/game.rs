//! The rules of free play, and its moves from the first on.

use std::collections::TryReserveError;

use crate::model::{Index, Message, Path, Pin, Problem, Step, message};
use crate::state::play::progress::{Credit, GameRecord};

pub(crate) struct Game {
    rules: Problem,
    path: Path,
    /// Moves taken back, the next to redo last.
    undone: Vec<Index>,
    pub(super) credit: Credit,
    /// With no tour to be had, the chosen end may come at any step.
    pub(super) may_end_early: bool,
}

impl Game {
    /// Takes as many of the moves as keep the conditions.
    pub(super) fn new(record: GameRecord) -> Result<Self, TryReserveError> {
        let GameRecord { rules, moves, steps, credit } = record;
        let (size, path) = (rules.size(), Path::new(rules.board(), moves)?);
        let mut game = Self { rules, path, undone: Vec::new(), credit, may_end_early: false };
        let first_break = |pin: Pin| match game.path.view().step_on(size.index(pin.square())) {
            Some(step) if step == pin.step() => None,
            // A path that falls short of a tour stops on the end.
            Some(step) if game.rules.pins().is_empty() => Some(step + 1),
            visit => Some(visit.unwrap_or(u32::MAX).min(pin.step())),
        };
        let broken = game.rules.required_steps().filter_map(first_break).min().unwrap_or(u32::MAX);
        game.path.truncate(game.steps().min(broken - 1));
        if game.is_finished() && game.rules.is_closed() && !game.is_closed() {
            game.path.truncate(game.steps() - 1);
        }
        game.credit.truncate(game.steps());
        game.go_to(steps);
        Ok(game)
    }

    pub fn record(&self) -> GameRecord {
        let moves = self.moves().iter().chain(self.undone.iter().rev()).copied().collect();
        GameRecord {
            rules: self.rules.clone(),
            moves,
            steps: self.steps(),
            credit: self.credit.clone(),
        }
    }

    pub fn rules(&self) -> &Problem {
        &self.rules
    }

    /// The rules, with the first move as the start.
    pub(super) fn question(&self) -> Problem {
        let start = self.moves().first().map(|&start| self.rules.size().square(start));
        let question = start.and_then(|start| self.rules.clone().with_start(start).ok());
        question.unwrap_or_else(|| self.rules.clone())
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub fn moves(&self) -> &[Index] {
        self.path.squares()
    }

    pub fn steps(&self) -> u32 {
        self.path.len()
    }

    /// The steps made, and those that can be redone.
    pub fn known_steps(&self) -> u32 {
        self.steps() + self.undone.len() as u32
    }

    pub fn is_finished(&self) -> bool {
        self.steps() == self.rules.board().square_count()
    }

    pub(super) fn is_closed(&self) -> bool {
        let moves = self.moves();
        self.is_finished() && self.rules.size().is_leap(moves[0], moves[moves.len() - 1])
    }

    /// Empty at the beginning, unless a pin leaves only one start.
    pub fn legal_moves(&self) -> Vec<Index> {
        let size = self.rules.size();
        let mut moves: Vec<Index> = match self.moves().last() {
            Some(&here) => size.neighbours(here).collect(),
            None => self.rules.pinned_start().map(|start| size.index(start)).into_iter().collect(),
        };
        moves.retain(|&to| self.objection(to).is_none());
        moves
    }

    /// The unvisited squares a move away from this one.
    pub(super) fn exits(&self, from: Index) -> impl Iterator<Item = Index> {
        self.rules.board().neighbours(from).filter(|&to| self.path.view().step_on(to).is_none())
    }

    pub(super) fn onward_moves(&self, from: Index) -> u32 {
        self.exits(from).count() as u32
    }

    /// Why the next move cannot go to a square.
    pub(super) fn objection(&self, to: Index) -> Option<Message> {
        let (size, step) = (self.rules.size(), self.steps() + 1);
        let square = size.square(to);
        let here = self.moves().last().map(|&here| size.square(here));
        let clash = |pin: &Pin| (pin.step() == step) != (pin.square() == square);
        if self.is_finished() {
            Some(message!("game-complete"))
        } else if let Some(end) = here.filter(|&here| self.rules.end() == Some(here)) {
            Some(message!("game-ended", end))
        } else if self.rules.board().is_hole(to) {
            Some(message!("game-hole", square))
        } else if self.path.view().step_on(to).is_some() {
            Some(message!("game-visited", square))
        } else if let Some(here) = here.filter(|here| !here.is_leap_from(square)) {
            Some(message!("game-no-leap", square, here))
        } else if let Some(pin) = self.rules.required_steps().find(clash)
            && !self.may_end_early
        {
            Some(message!("game-pinned", step = Step(pin.step()), square = pin.square()))
        } else if self.rules.is_closed()
            && step == self.rules.board().square_count()
            && !self.moves().first().is_some_and(|&start| size.is_leap(start, to))
        {
            Some(message!("game-must-close", square))
        } else {
            None
        }
    }

    /// Makes a move that meets no objection. Repeating what was undone keeps the rest to redo.
    pub(super) fn push(&mut self, to: Index) {
        if self.undone.pop_if(|&mut next| next == to).is_none() {
            self.forget_undone();
        }
        self.path.push(to);
    }

    /// Makes the rest of the moves on the solver's account.
    pub(super) fn finish_with(&mut self, moves: &[Index]) {
        self.forget_undone();
        self.credit.solver.push((self.steps() + 1, self.steps() + moves.len() as u32));
        moves.iter().for_each(|&to| self.path.push(to));
    }

    /// Undoes or redoes until there are this many steps, or as near as possible.
    pub(super) fn go_to(&mut self, steps: u32) {
        if steps < self.steps() {
            self.undone.extend(self.path.squares()[steps as usize..].iter().rev());
            self.path.truncate(steps);
        }
        while self.steps() < steps
            && let Some(to) = self.undone.pop()
        {
            self.path.push(to);
        }
    }

    fn forget_undone(&mut self) {
        self.credit.truncate(self.steps());
        self.undone.clear();
    }
}
