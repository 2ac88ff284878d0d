//! What the Play tab keeps on the device: games, results and preferences.
//! docs/internals/saves.md gives the formats.
//!
//! Every browser tab shares them. Each game has a key of its own, so saving one can never harm
//! another, and a key that cannot be read is simply never written.

mod backup;
mod earlier;
mod game;
mod reading;
mod results;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::calendar::seconds;
use super::progress::{Attempt, Cost, GameRecord, GameState};
use crate::model::message;
use crate::puzzle::Puzzle;
use crate::state::effect::Effect;
use crate::state::outbox::{Clock, Outbox};
use crate::state::storage::{StorageFault, StorageKey};
pub(crate) use backup::MOST_BACKUP_BYTES;
use earlier::Earlier;
pub(crate) use game::{GameId, SavedGame};
use results::{Results, Win};

const VERSION: u32 = 3;
/// Stands in the place of a forgotten game of an earlier release.
const FORGOTTEN: &str = "forgotten";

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
struct Profile {
    preferences: Preferences,
    results: Results,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    body: T,
}

fn to_text(body: impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, body }).unwrap_or_default()
}

/// `None` if it is damaged, or of a newer release.
fn from_text<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Versioned { version, body } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some(body)
}

#[derive(Default)]
pub(crate) struct Saves {
    profile: Profile,
    games: BTreeMap<GameId, SavedGame>,
    earlier: Earlier,
    /// What storage holds, or has been asked to.
    texts: BTreeMap<StorageKey, String>,
    unread: BTreeSet<StorageKey>,
    /// What storage has refused, and why.
    unsaved: BTreeSet<StorageKey>,
    fault: Option<StorageFault>,
    /// Games that another tab has written since this one took them up.
    taken: BTreeSet<GameId>,
    last_id: GameId,
}

impl Saves {
    pub fn preferences(&self) -> Preferences {
        self.profile.preferences
    }

    pub fn results(&self) -> &Results {
        &self.profile.results
    }

    /// Why something is not saved, while that is so.
    pub fn fault(&self) -> Option<StorageFault> {
        self.fault.filter(|_| !self.unsaved.is_empty())
    }

    /// How many saves are set aside.
    pub fn unread_count(&self) -> usize {
        self.unread_keys().count()
    }

    fn unread_keys(&self) -> impl Iterator<Item = &StorageKey> {
        self.unread.iter().chain(&self.earlier.unread)
    }

    /// The latest first.
    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        let mut games: Vec<_> = self.games.values().collect();
        games.sort_by_key(|game| Reverse(game.recency()));
        games.into_iter()
    }

    pub(super) fn game(&self, id: GameId) -> Option<&SavedGame> {
        self.games.get(&id)
    }

    pub(super) fn records(&self) -> impl Iterator<Item = (GameId, &GameRecord)> {
        self.games().filter_map(|game| match &game.state {
            GameState::Free(record) => Some((game.id, record)),
            GameState::Puzzle(_) => None,
        })
    }

    pub(super) fn attempts(&self) -> impl Iterator<Item = (GameId, &Attempt)> {
        self.games().filter_map(|game| match &game.state {
            GameState::Puzzle(attempt) => Some((game.id, &**attempt)),
            GameState::Free(_) => None,
        })
    }

    pub(super) fn attempts_at(&self, puzzle: &Puzzle) -> std::vec::IntoIter<(GameId, &Attempt)> {
        self.attempts().filter(|(_, it)| it.puzzle() == puzzle).collect::<Vec<_>>().into_iter()
    }

    /// The most that any attempt at a puzzle has cost.
    pub(super) fn cost_at(&self, puzzle: &Puzzle) -> Cost {
        self.attempts_at(puzzle).map(|(_, it)| it.cost).fold(Cost::default(), Cost::max)
    }

    /// Notes that this tab plays on from a game as it is now.
    pub(super) fn take_up(&mut self, id: GameId) {
        self.taken.remove(&id);
    }

    /// Whether saving this tab's game under its id would undo what another tab has done.
    pub(super) fn has_moved_on(&self, id: Option<GameId>, own: &GameState) -> bool {
        let is_included = |id| self.game(id).is_some_and(|saved| own.includes(&saved.state));
        id.is_some_and(|id| self.taken.contains(&id) && !is_included(id))
    }

    /// Whether another tab has written over moves of this tab's game.
    pub(super) fn has_lost(&self, id: Option<GameId>, own: impl FnOnce() -> GameState) -> bool {
        id.filter(|id| self.taken.contains(id)).is_some_and(|id| match self.game(id) {
            Some(saved) => !saved.state.includes(&own()),
            None => self.unread.contains(&StorageKey::Game(id)),
        })
    }

    /// Saves a game under its id, and returns that. If another tab has played on in the same game,
    /// this one gets a new id, and both are kept.
    pub(super) fn save(&mut self, id: Option<GameId>, own: GameState, out: &mut Outbox) -> GameId {
        let id = id.filter(|_| !self.has_moved_on(id, &own));
        let id = id.unwrap_or_else(|| self.new_id(out.clock));
        self.take_up(id);
        self.put(SavedGame::new(id, Some(seconds(out.clock)), own), out);
        id
    }

    pub(super) fn put(&mut self, game: SavedGame, out: &mut Outbox) {
        self.write(StorageKey::Game(game.id), to_text(game.stored()), out);
        self.games.insert(game.id, game);
    }

    pub(super) fn remove(&mut self, id: GameId, out: &mut Outbox) -> Option<SavedGame> {
        let game = self.games.remove(&id)?;
        let is_earlier = self.earlier.games.iter().any(|game| game.id == id);
        self.write(StorageKey::Game(id), if is_earlier { FORGOTTEN } else { "" }.into(), out);
        self.try_again(out);
        Some(game)
    }

    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut Preferences), out: &mut Outbox) {
        change(&mut self.profile.preferences);
        self.write(self.profile_key(), to_text(&self.profile), out);
    }

    pub(super) fn count_win(&mut self, attempt: &Attempt, out: &mut Outbox) {
        let (name, win) = (attempt.puzzle().name(), Win::of(attempt, seconds(out.clock)));
        if !self.results().has(name) {
            self.profile.results.add(name, Some(win));
            self.prefer(|it| it.knows_the_rule = true, out);
        }
    }

    /// Storage would not take a text. It stays in memory, to be tried again when there is room.
    pub fn refused(&mut self, key: StorageKey, fault: StorageFault, out: &mut Outbox) {
        if key == StorageKey::Session {
            return;
        }
        self.unsaved.extend(self.texts.contains_key(&key).then_some(key));
        match fault {
            _ if self.fault.replace(fault) == Some(fault) => {}
            StorageFault::Full => out.notices.refuse(message!("saves-full").into()),
            StorageFault::Blocked => out.notices.confirm(message!("saves-blocked")),
        }
    }

    fn try_again(&mut self, out: &mut Outbox) {
        for key in std::mem::take(&mut self.unsaved) {
            match key {
                StorageKey::Results(_) => self.prefer(|_| (), out),
                _ => self.write(key, self.texts.get(&key).cloned().unwrap_or_default(), out),
            }
        }
    }

    fn profile_key(&self) -> StorageKey {
        let mut keys = (0..).map(StorageKey::Results);
        keys.find(|key| !self.unread.contains(key)).expect("the keys never end")
    }

    /// The time makes it differ from an id that another tab gives out unheard.
    fn new_id(&mut self, clock: Clock) -> GameId {
        self.last_id = (self.last_id + 1).max(clock.milliseconds as GameId);
        while self.is_in_use(self.last_id) {
            self.last_id += 1;
        }
        self.last_id
    }

    fn is_in_use(&self, id: GameId) -> bool {
        self.games.contains_key(&id) || self.texts.contains_key(&StorageKey::Game(id))
    }

    fn write(&mut self, key: StorageKey, text: String, out: &mut Outbox) {
        self.unsaved.remove(&key);
        match text.is_empty() {
            true => self.texts.remove(&key),
            false => self.texts.insert(key, text.clone()),
        };
        out.push(Effect::Store(key, text));
    }
}
