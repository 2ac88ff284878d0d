//! Games, results and settings in a file, and merging such a file with what is there.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::Stored;
use super::{Profile, SavedGame, Saves, VERSION, Versioned, to_text};
use crate::model::{Message, message};
use crate::state::effect::Effect;
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;
use crate::state::play::calendar::today;
use crate::state::view::Settings;

/// Several times what a browser stores.
pub(crate) const MOST_BACKUP_BYTES: usize = 32_000_000;

#[derive(Serialize, Deserialize)]
struct Backup<Game> {
    settings: Value,
    #[serde(flatten)]
    profile: Profile,
    games: Vec<Game>,
    /// The texts that could not be read, by their keys in storage.
    #[serde(default)]
    set_aside: BTreeMap<String, String>,
}

impl Saves {
    pub fn save_backup(&self, settings: &Settings, out: &mut Outbox) {
        let unread = self.unread_keys().filter_map(|key| Some((key.name(), self.texts.get(key)?)));
        let text = to_text(Backup {
            settings: serde_json::to_value(settings).unwrap_or_default(),
            profile: self.profile.clone(),
            games: self.games().map(SavedGame::stored).collect(),
            set_aside: unread.map(|(name, text)| (name, text.clone())).collect(),
        });
        out.push(Effect::Save { name: format!("knights-tour-{}.json", today(out.clock)), text });
    }

    /// Adds to what is there, and takes nothing away.
    pub fn open_backup(
        &mut self,
        text: &str,
        settings: &mut Settings,
        out: &mut Outbox,
    ) -> Handled {
        let file: Value = serde_json::from_str(text).unwrap_or_default();
        if file["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(message!("backup-newer").into());
        }
        let Ok(Versioned { version: VERSION, body }) =
            Versioned::<Backup<Value>>::deserialize(file)
        else {
            return Err(message!("backup-unreadable").into());
        };
        let read = |game| Stored::deserialize(game).ok().and_then(SavedGame::read);
        let mut games: Vec<_> = body.games.iter().filter_map(read).collect();
        let unread = body.games.len() - games.len() + body.set_aside.len();
        games.retain(|game| !self.games.values().any(|own| own.state.includes(&game.state)));
        let new_games = games.iter().filter(|game| game.is_begun()).count();
        let results_before = self.results().len();
        self.profile.results.merge(&body.profile.results);
        let preferences = serde_json::to_value(body.profile.preferences).unwrap_or_default();
        self.prefer(|own| fill_in(own, &preferences), out);
        fill_in(settings, &body.settings);
        games.into_iter().for_each(|game| self.take_in(game, out));
        let results = self.results().len() - results_before;
        let opened = message!("backup-opened", games = new_games, results);
        let lost = (unread > 0).then(|| message!("backup-unread", count = unread));
        out.notices.confirm(Message::sentences([opened].into_iter().chain(lost)));
        Ok(())
    }

    /// A later stage of a game takes the earlier one's place. Any other is kept beside it.
    fn take_in(&mut self, mut game: SavedGame, out: &mut Outbox) {
        let is_later = self.game(game.id).is_some_and(|own| game.state.includes(&own.state));
        if self.is_in_use(game.id) && !is_later {
            game.id = self.new_id(out.clock);
        }
        self.taken.insert(game.id);
        self.put(game, out);
    }
}

/// Takes a file's choice wherever the user has made none on this device.
fn fill_in<T: Default + Serialize + DeserializeOwned>(own: &mut T, file: &Value) {
    let [mut merged, usual] =
        [&*own, &T::default()].map(|it| serde_json::to_value(it).unwrap_or_default());
    for (name, value) in merged.as_object_mut().into_iter().flatten() {
        if let Some(chosen) = file.get(name).filter(|_| *value == usual[name]) {
            value.clone_from(chosen);
        }
    }
    if let Ok(merged) = T::deserialize(merged) {
        *own = merged;
    }
}
