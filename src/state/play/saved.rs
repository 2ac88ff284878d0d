//! The games kept in the browser's storage. docs/page.md gives the format.

use super::game::Record;
use crate::format::{Content, Link};
use crate::model::words::grouped;

const HEADER: &str = "knights-tour games 1";
const MOST_GAMES: usize = 20;
/// Storage holds about five million characters in all.
const MOST_CHARACTERS: usize = 2_000_000;

pub(crate) struct SavedGame {
    pub(super) record: Record,
    pub(super) link: String,
    /// "8x8, 12 of 64 squares".
    pub label: String,
    pub(super) is_finished: bool,
}

impl SavedGame {
    /// `None` unless the link is to a game with a move in it. `text` is how it is written.
    pub(super) fn new(record: Record, link: &Link, text: String) -> Option<Self> {
        let Content::Game { moves } = &link.content else { return None };
        let (made, all) = (moves.len() as u32, link.problem.board().square_count());
        let label =
            format!("{}, {} of {} squares", link.problem.size(), grouped(made), grouped(all));
        (made > 0).then_some(Self { record, link: text, label, is_finished: made == all })
    }

    pub fn id(&self) -> u32 {
        self.record.id
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let mut number = || fields.next()?.parse().ok();
        let record = Record { id: number()?, hints: number()?, solver_steps: number()? };
        let text = fields.next()?;
        Self::new(record, &Link::parse(text).ok()??, text.into()).filter(|_| record.id > 0)
    }
}

/// The latest first.
#[derive(Default)]
pub(crate) struct SavedGames(Vec<SavedGame>);

impl SavedGames {
    /// Skips what it cannot read, so one bad line costs one game.
    pub fn load(&mut self, text: &str) {
        let mut lines = text.lines();
        self.0.clear();
        if lines.next() == Some(HEADER) {
            self.0.extend(lines.take(MOST_GAMES).filter_map(SavedGame::read));
        }
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter(|game| !game.is_finished)
    }

    pub(super) fn with_link(&self, link: &str) -> Option<&SavedGame> {
        self.0.iter().find(|game| game.link == link)
    }

    pub(super) fn unused_id(&self) -> u32 {
        (1..).find(|&id| self.0.iter().all(|game| game.id() != id)).unwrap_or(1)
    }

    pub(super) fn remove(&mut self, id: u32) {
        self.0.retain(|game| game.id() != id);
    }

    /// Finished games, and then the oldest, make room.
    pub(super) fn add(&mut self, game: SavedGame) {
        self.0.retain(|other| !other.is_finished);
        self.0.insert(0, game);
        let characters = |games: &[SavedGame]| games.iter().map(|it| it.link.len()).sum::<usize>();
        while self.0.len() > MOST_GAMES || self.0.len() > 1 && characters(&self.0) > MOST_CHARACTERS
        {
            self.0.pop();
        }
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().fold(HEADER.to_owned(), |text, game| {
            let Record { id, hints, solver_steps } = game.record;
            text + &format!("\n{id} {hints} {solver_steps} {}", game.link)
        })
    }
}
