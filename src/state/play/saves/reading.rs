//! Taking in what storage holds, on loading and after another tab has written.

use std::collections::{BTreeMap, BTreeSet};

use super::earlier::Earlier;
use super::{FORGOTTEN, GameId, Profile, SavedGame, Saves, from_text};
use crate::state::outbox::Outbox;
use crate::state::storage::StorageKey;

impl Saves {
    pub(in crate::state::play) fn read(
        &mut self,
        all: Vec<(StorageKey, String)>,
        out: &mut Outbox,
    ) {
        let is_own = |key: &StorageKey| !matches!(key, StorageKey::Settings | StorageKey::Session);
        let mut texts: BTreeMap<_, _> = all.into_iter().filter(|(key, _)| is_own(key)).collect();
        let unsaved_games = self.unsaved.iter().filter(|key| matches!(key, StorageKey::Game(_)));
        texts.extend(unsaved_games.filter_map(|&key| Some((key, self.texts.get(&key)?.clone()))));
        let old = std::mem::replace(&mut self.texts, texts);
        let keys = old.keys().chain(self.texts.keys()).copied();
        let mut changed: BTreeSet<_> =
            keys.filter(|it| old.get(it) != self.texts.get(it)).collect();
        if changed.is_empty() {
            return;
        }
        let releases = [StorageKey::Version1, StorageKey::Version2];
        if releases.iter().any(|key| changed.contains(key)) {
            let [first, second] = releases.map(|key| self.texts.get(&key));
            let before = std::mem::replace(&mut self.earlier, Earlier::read(first, second));
            let games = before.games.iter().chain(&self.earlier.games);
            changed.extend(games.map(|game| StorageKey::Game(game.id)));
        }
        for key in changed {
            if let StorageKey::Game(id) = key {
                self.read_game(id);
            }
        }
        self.read_profile(out);
        self.try_again(out);
    }

    fn read_game(&mut self, id: GameId) {
        let key = StorageKey::Game(id);
        let text = self.texts.get(&key).map(String::as_str);
        let earlier = self.earlier.games.iter().find(|game| game.id == id);
        let rank = earlier.map_or(id, |game| game.rank);
        let game = match text {
            Some(text) => from_text(text).and_then(SavedGame::read),
            None => earlier.cloned(),
        };
        match game.is_none() && text.is_some_and(|text| text != FORGOTTEN) {
            true => self.unread.insert(key),
            false => self.unread.remove(&key),
        };
        match game {
            Some(game) => self.games.insert(id, SavedGame { id, rank, ..game }),
            None => self.games.remove(&id),
        };
        self.taken.insert(id);
    }

    /// Results that another tab has written over, not having heard of them, are written back.
    fn read_profile(&mut self, out: &mut Outbox) {
        self.unread.retain(|key| !matches!(key, StorageKey::Results(_)));
        self.profile.results.merge(&self.earlier.results);
        let mut first = None;
        for (&key, text) in self.texts.iter().filter(|it| matches!(it.0, StorageKey::Results(_))) {
            match from_text::<Profile>(text) {
                Some(profile) => {
                    self.profile.results.merge(&profile.results);
                    first.get_or_insert(profile);
                }
                None => drop(self.unread.insert(key)),
            }
        }
        let preferences = first.as_ref().map(|it| it.preferences).or(self.earlier.preferences);
        self.profile.preferences = preferences.unwrap_or(self.profile.preferences);
        if first.is_some_and(|stored| stored.results != self.profile.results) {
            self.prefer(|_| (), out);
        }
    }
}
