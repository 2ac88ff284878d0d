//! The opening choice: today's puzzle, a puzzle by level, free play, and games to resume.

use super::calendar::today;
use super::free::FreePlay;
use super::progress::{GameState, plain_rules};
use super::puzzle::PuzzlePlay;
use super::saves::GameId;
use super::worksheet::WorksheetPreview;
use super::{Play, Screen};
use crate::jobs::{EngineTask, Lane, PlayTask};
use crate::model::Problem;
use crate::puzzle::{Date, Level, Name, Puzzle, SeedOrDate, Worksheet};
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

/// Seeds that the page picks stay short enough to tell a friend.
const PICKED_SEEDS: u64 = 10_000;

impl Play {
    /// Makes the puzzle with a typed seed, at the level of the one on the board.
    pub fn take_seed(&mut self, seed: u32, out: &mut Outbox) -> Handled {
        self.make(Name { level: self.level(), origin: SeedOrDate::Seed(seed) }, out);
        Ok(())
    }

    pub(super) fn offer_choice(&mut self, shared: &Problem, out: &mut Outbox) -> Handled {
        let rules = if self.has_size_row() { self.rules() } else { shared };
        self.begin(Screen::Choice(plain_rules(rules.clone())), out)
    }

    /// With no date, today's.
    pub(super) fn open_daily(&mut self, date: Option<Date>, out: &mut Outbox) -> Handled {
        let name = Name::daily(date.unwrap_or(today(out.clock)));
        match self.daily_puzzle(out.clock).filter(|puzzle| puzzle.name() == name) {
            Some(puzzle) => self.open_puzzle(puzzle.clone(), out)?,
            None => self.make(name, out),
        }
        Ok(())
    }

    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle, out: &mut Outbox) -> Handled {
        let solving = PuzzlePlay::opened(puzzle, &mut self.saves)?;
        self.begin(Screen::Puzzle(solving.into()), out)
    }

    pub(super) fn make_any_puzzle(&mut self, level: Level, out: &mut Outbox) {
        self.make_from(level, any_seed(out), out);
    }

    pub(super) fn begin_worksheet(&mut self, out: &mut Outbox) -> Handled {
        let first = Name { level: Level::Easy, origin: SeedOrDate::Seed(any_seed(out)) };
        let worksheet = Worksheet { has_answers: true, ..Worksheet::new(first, 4) };
        self.begin(Screen::Worksheet(WorksheetPreview::new(worksheet).into()), out)
    }

    pub(super) fn make_next_puzzle(&mut self, out: &mut Outbox) {
        match self.puzzle_name() {
            Some(Name { level, origin: SeedOrDate::Seed(seed) }) => {
                self.make_from(level, seed.wrapping_add(1), out);
            }
            _ => self.make_any_puzzle(self.level(), out),
        }
    }

    pub(super) fn resume_game(&mut self, id: GameId, out: &mut Outbox) -> Handled {
        self.saves.take_up(id);
        let Some(game) = self.saves.game(id) else { return Ok(()) };
        let screen = match game.state.clone() {
            GameState::Free(record) => Screen::Free(FreePlay::new(record, Some(id))?.into()),
            GameState::Puzzle(attempt) => {
                Screen::Puzzle(PuzzlePlay::new(*attempt, Some(id))?.into())
            }
        };
        self.begin(screen, out)
    }

    pub(super) fn forget(&mut self, id: GameId, out: &mut Outbox) {
        self.forgotten.extend(self.saves.remove(id, out));
    }

    pub(super) fn restore(&mut self, id: GameId, out: &mut Outbox) {
        for game in self.forgotten.extract_if(.., |game| game.id == id) {
            self.saves.put(game, out);
        }
    }

    fn puzzle_name(&self) -> Option<Name> {
        let Screen::Puzzle(solving) = &self.screen else { return None };
        Some(solving.attempt().puzzle().name())
    }

    fn level(&self) -> Level {
        self.puzzle_name().map(|name| name.level).unwrap_or_default()
    }

    /// Makes the first puzzle from this seed on that the player has not met.
    fn make_from(&mut self, level: Level, seed: u32, out: &mut Outbox) {
        let names =
            (seed..=u32::MAX).chain(0..seed).map(|it| Name { level, origin: SeedOrDate::Seed(it) });
        let met: Vec<_> = self.saves.attempts().map(|(_, it)| it.puzzle().name()).collect();
        let is_new = |name: &Name| !met.contains(name) && !self.saves.results().has(*name);
        if let Some(name) = names.into_iter().find(is_new) {
            self.make(name, out);
        }
    }

    fn make(&mut self, name: Name, out: &mut Outbox) {
        // The other screens have their own use for the worker.
        if matches!(self.screen, Screen::Choice(_) | Screen::Puzzle(_)) {
            self.making = Some(name);
            out.start(Lane::Play, EngineTask::Play(PlayTask::Puzzle(name)), Vec::new());
        }
    }
}

fn any_seed(out: &Outbox) -> u32 {
    (out.clock.milliseconds as u64 % PICKED_SEEDS) as u32
}
