//! The opening choice: today's puzzle, a puzzle by level, free play, and games to resume.

use std::cmp::Reverse;

use super::calendar::{moment, today};
use super::free::FreePlay;
use super::progress::{Attempt, Progress, Record, plain_rules};
use super::puzzle::{Solving, outcome};
use super::saves::{GameId, SavedGame};
use super::{Play, Table};
use crate::jobs::{Lane, PlayTask, Task};
use crate::model::Problem;
use crate::model::words::{counted, grouped};
use crate::puzzle::{Level, Name, Origin};
use crate::state::notices::Handled;
use crate::state::outbox::{Clock, Outbox};

/// Seeds that the page picks stay short enough to tell a friend.
const PICKED_SEEDS: u64 = 10_000;

/// A row in the list of games to resume. No two rows read the same.
pub(crate) struct Listing {
    pub id: GameId,
    /// "6x6, 3 of 36 squares".
    pub title: String,
    /// "a1 to c5, closed, today at 09:30".
    pub detail: String,
    pub is_forgotten: bool,
}

impl Play {
    /// What stands under "Today's puzzle".
    pub fn daily_news(&self, clock: Clock) -> String {
        let (name, streak) = (daily(clock), self.saves.streak().days(today(clock)));
        let news = match self.saves.attempts().find(|(_, it)| it.puzzle().name() == name) {
            Some((_, attempt)) if attempt.is_solved() => outcome(attempt),
            Some(_) => "You have begun it.".into(),
            None => "The same for everyone, and new at midnight.".into(),
        };
        if streak > 0 { format!("{news} Streak: {}.", counted(streak, "day")) } else { news }
    }

    /// The latest first.
    pub fn listings(&self, clock: Clock) -> Vec<Listing> {
        let kept = self.saves.games().filter(|game| game.can_be_resumed()).map(|it| (it, false));
        let mut games: Vec<_> = kept.chain(self.forgotten.iter().map(|it| (it, true))).collect();
        games.sort_by_key(|(game, _)| Reverse((game.played(), game.id())));
        let words: Vec<_> = games.iter().map(|(game, _)| describe(game, clock)).collect();
        let listing = |(&(game, is_forgotten), own): (&(&SavedGame, bool), &(String, String))| {
            let (title, mut detail) = own.clone();
            if words.iter().filter(|&other| other == own).count() > 1 {
                detail += &format!(", game {}", game.id());
            }
            Listing { id: game.id(), title, detail, is_forgotten }
        };
        games.iter().zip(&words).map(listing).collect()
    }

    /// Makes the puzzle with a typed seed, at the level of the one on the board.
    pub fn take_seed(&mut self, seed: u32, out: &mut Outbox) -> Handled {
        self.make(Name { level: self.level(), origin: Origin::Seed(seed) }, out);
        Ok(())
    }

    pub(super) fn offer_choice(&mut self, shared: &Problem, out: &mut Outbox) -> Handled {
        let rules = if self.has_size_row() { self.rules() } else { shared };
        self.begin(Table::Choice(plain_rules(rules.clone())), out)
    }

    pub(super) fn make_todays_puzzle(&mut self, out: &mut Outbox) {
        self.make(daily(out.clock), out);
    }

    pub(super) fn make_any_puzzle(&mut self, level: Level, out: &mut Outbox) {
        self.make_from(level, (out.clock.milliseconds as u64 % PICKED_SEEDS) as u32, out);
    }

    pub(super) fn make_next_puzzle(&mut self, out: &mut Outbox) {
        match self.puzzle_name() {
            Some(Name { level, origin: Origin::Seed(seed) }) => {
                self.make_from(level, seed.wrapping_add(1), out);
            }
            _ => self.make_any_puzzle(self.level(), out),
        }
    }

    pub(super) fn resume(&mut self, id: GameId, out: &mut Outbox) -> Handled {
        let Some(game) = self.saves.take_up(id) else { return Ok(()) };
        let table = match game {
            Progress::Free(record) => Table::Free(FreePlay::new(record, Some(id))?.into()),
            Progress::Puzzle(attempt) => Table::Puzzle(Solving::new(*attempt, Some(id))?.into()),
        };
        self.begin(table, out)
    }

    pub(super) fn forget(&mut self, id: GameId, out: &mut Outbox) {
        self.forgotten.extend(self.saves.remove(id, out));
    }

    pub(super) fn restore(&mut self, id: GameId, out: &mut Outbox) {
        for game in self.forgotten.extract_if(.., |game| game.id() == id) {
            self.saves.put_back(game, out);
        }
    }

    fn puzzle_name(&self) -> Option<Name> {
        let Table::Puzzle(solving) = &self.table else { return None };
        Some(solving.attempt().puzzle().name())
    }

    fn level(&self) -> Level {
        self.puzzle_name().map(|name| name.level).unwrap_or_default()
    }

    /// Makes the first puzzle from this seed on that the player has not met.
    fn make_from(&mut self, level: Level, seed: u32, out: &mut Outbox) {
        let names =
            (seed..=u32::MAX).chain(0..seed).map(|it| Name { level, origin: Origin::Seed(it) });
        let is_new = |name: &Name| self.saves.attempts().all(|(_, it)| it.puzzle().name() != *name);
        if let Some(name) = names.into_iter().find(is_new) {
            self.make(name, out);
        }
    }

    fn make(&mut self, name: Name, out: &mut Outbox) {
        // In free play the coach has the worker.
        if !matches!(self.table, Table::Free(_)) {
            self.making = Some(name);
            out.start(Lane::Play, Task::Play(PlayTask::Puzzle(name)), Vec::new());
        }
    }
}

fn daily(clock: Clock) -> Name {
    Name { level: Level::DAILY, origin: Origin::Date(today(clock)) }
}

fn describe(game: &SavedGame, clock: Clock) -> (String, String) {
    let (title, mut details) = match &game.progress {
        Progress::Free(record) => describe_free(record),
        Progress::Puzzle(attempt) => describe_puzzle(attempt),
    };
    details.extend(game.played().map(|played| moment(played, clock)));
    (title, details.join(", "))
}

fn describe_free(Record { rules, moves, steps, .. }: &Record) -> (String, Vec<String>) {
    let (size, all) = (rules.size(), grouped(rules.board().square_count()));
    let span = match &moves[..*steps as usize] {
        [] => format!("{} to redo", counted(moves.len(), "step")),
        [only] => format!("on {}", size.square(*only)),
        [first, .., last] => format!("{} to {}", size.square(*first), size.square(*last)),
    };
    let count = |number: usize, noun| (number > 0).then(|| counted(number, noun));
    let details = [
        Some(span),
        rules.is_closed().then(|| "closed".into()),
        count(rules.board().holes().len(), "hole"),
        count(rules.required_steps().count(), "pin"),
    ];
    (
        format!("{size}, {} of {all} squares", grouped(steps)),
        details.into_iter().flatten().collect(),
    )
}

fn describe_puzzle(attempt: &Attempt) -> (String, Vec<String>) {
    let left = counted(attempt.position().free().len(), "square");
    (attempt.puzzle().title(), vec![format!("{left} left")])
}
