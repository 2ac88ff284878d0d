//! What the Play tab keeps on the device: games, the streak and preferences. Every browser tab
//! shares them. docs/puzzles.md gives the formats.

mod game;
mod streak;
mod version_1;

use serde::{Deserialize, Serialize};

use super::calendar::{seconds, today};
use super::progress::{Attempt, Progress, Record};
use crate::puzzle::{Level, Name, Origin};
use crate::state::effect::{Effect, Shelf};
use crate::state::outbox::Outbox;
use game::Stored;
pub(crate) use game::{GameId, SavedGame};
use streak::Streak;

const VERSION: u32 = 2;
/// Of games to resume, and again of the others, which are kept for their results.
const MOST_GAMES: usize = 20;
/// Storage holds about five million characters in all.
const MOST_CHARACTERS: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub coach: bool,
    pub onward_counts: bool,
    /// Until a puzzle is solved, each one opens with the rule.
    pub knows_the_rule: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { coach: true, onward_counts: false, knows_the_rule: false }
    }
}

/// All that is stored besides the games.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Header {
    preferences: Preferences,
    streak: Streak,
    last_id: GameId,
    /// The checksums of the first release's lines that have been taken in.
    imported: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct Document<Game> {
    version: u32,
    #[serde(flatten)]
    header: Header,
    games: Vec<Game>,
}

#[derive(Default)]
pub(crate) struct Saves {
    header: Header,
    /// The latest first.
    games: Vec<SavedGame>,
    /// Games that another tab has changed since this one took them up.
    taken: Vec<GameId>,
    /// Neither is news. They differ while storage refuses to be written.
    last_read: String,
    last_written: String,
}

impl Saves {
    pub(super) const SHELF: Shelf = Shelf::Device("knights-tour.play");
    /// Only read, since a tab of the first release may still be using it.
    pub(super) const FIRST_SHELF: Shelf = Shelf::Device("knights-tour.games");

    pub fn preferences(&self) -> Preferences {
        self.header.preferences
    }

    pub(super) fn streak(&self) -> Streak {
        self.header.streak
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter()
    }

    pub(super) fn records(&self) -> impl Iterator<Item = (GameId, &Record)> {
        self.games.iter().filter_map(|game| match &game.progress {
            Progress::Free(record) => Some((game.id(), record)),
            Progress::Puzzle(_) => None,
        })
    }

    pub(super) fn attempts(&self) -> impl Iterator<Item = (GameId, &Attempt)> {
        self.games.iter().filter_map(|game| match &game.progress {
            Progress::Puzzle(attempt) => Some((game.id(), &**attempt)),
            Progress::Free(_) => None,
        })
    }

    /// A game for this tab to play on with.
    pub(super) fn take_up(&mut self, id: GameId) -> Option<Progress> {
        self.taken.retain(|&taken| taken != id);
        self.games.iter().find(|game| game.id() == id).map(|game| game.progress.clone())
    }

    /// Saves a game under its id, and returns that. If another tab has played on in the same game,
    /// this one gets a new id, and both are kept.
    pub(super) fn save(
        &mut self,
        id: Option<GameId>,
        progress: Progress,
        out: &mut Outbox,
    ) -> GameId {
        let id = id.filter(|id| !self.taken.contains(id)).unwrap_or_else(|| self.new_id());
        self.put_back(SavedGame::new(id, seconds(out.clock), progress), out);
        id
    }

    pub(super) fn put_back(&mut self, game: SavedGame, out: &mut Outbox) {
        self.games.retain(|other| other.id() != game.id());
        self.add(game);
        self.store(out);
    }

    pub(super) fn remove(&mut self, id: GameId, out: &mut Outbox) -> Option<SavedGame> {
        let game = self.games.remove(self.games.iter().position(|game| game.id() == id)?);
        self.store(out);
        Some(game)
    }

    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut Preferences), out: &mut Outbox) {
        change(&mut self.header.preferences);
        self.store(out);
    }

    /// Notes that the player solved a puzzle.
    pub(super) fn count_win(&mut self, name: Name, out: &mut Outbox) {
        if let Name { level: Level::DAILY, origin: Origin::Date(date) } = name {
            self.header.streak.extend(date, today(out.clock));
        }
        self.prefer(|it| it.knows_the_rule = true, out);
    }

    pub(super) fn read(&mut self, shelf: Shelf, text: &str) {
        if shelf == Self::FIRST_SHELF {
            self.import(text);
        } else if text != self.last_read {
            text.clone_into(&mut self.last_read);
            if text != std::mem::take(&mut self.last_written) {
                self.load(text);
            }
        }
    }

    /// Skips what it cannot read, so one damaged game costs one game.
    fn load(&mut self, text: &str) {
        let document = serde_json::from_str::<Document<serde_json::Value>>(text);
        let Ok(Document { version: VERSION, header, games }) = document else { return };
        let stored = games.into_iter().filter_map(|game| Stored::deserialize(game).ok());
        let games = stored.take(2 * MOST_GAMES).filter_map(SavedGame::read).collect();
        let last_id = self.header.last_id.max(header.last_id);
        self.header = Header { last_id, ..header };
        for old in std::mem::replace(&mut self.games, games) {
            if self.games.iter().any(|new| new.id() == old.id() && new.stored != old.stored) {
                self.taken.push(old.id());
            }
        }
    }

    /// Takes in each game of the first release once, so that one that is forgotten stays so.
    fn import(&mut self, text: &str) {
        let lines = version_1::lines(text);
        let checksums = lines.iter().map(|&(checksum, _)| checksum).collect();
        let imported = std::mem::replace(&mut self.header.imported, checksums);
        for (_, line) in lines.into_iter().filter(|(checksum, _)| !imported.contains(checksum)) {
            if let Some(record) = version_1::read(line) {
                let id = self.new_id();
                self.add(SavedGame::undated(id, Progress::Free(record)));
            }
        }
    }

    fn new_id(&mut self) -> GameId {
        loop {
            self.header.last_id = self.header.last_id.wrapping_add(1);
            if self.games.iter().all(|game| game.id() != self.header.last_id) {
                return self.header.last_id;
            }
        }
    }

    /// The oldest games make room.
    fn add(&mut self, game: SavedGame) {
        self.games.insert(0, game);
        let (mut counts, mut characters) = ([0; 2], 0);
        self.games.retain(|game| {
            let (count, is_latest) =
                (&mut counts[usize::from(game.can_be_resumed())], characters == 0);
            let length = game.stored.link.len();
            let fits = is_latest || *count < MOST_GAMES && characters + length <= MOST_CHARACTERS;
            if fits {
                (*count, characters) = (*count + 1, characters + length);
            }
            fits
        });
    }

    fn store(&mut self, out: &mut Outbox) {
        let games = self.games.iter().map(|game| &game.stored).collect();
        let document = Document { version: VERSION, header: self.header.clone(), games };
        if let Ok(text) = serde_json::to_string(&document) {
            self.last_written.clone_from(&text);
            out.push(Effect::Store(Self::SHELF, text));
        }
    }
}
