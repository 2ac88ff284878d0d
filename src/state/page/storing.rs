//! Reading storage, and keeping the session there.

use super::State;
use super::session::Session;
use crate::state::checker::MOST_BYTES_IN_BOX;
use crate::state::effect::{Effect, History};
use crate::state::notices::Handled;
use crate::state::storage::StorageKey;
use crate::state::view::Settings;

impl State {
    pub(super) fn read_storage(&mut self, texts: Vec<(StorageKey, String)>) {
        for (key, text) in &texts {
            match key {
                StorageKey::Settings => {
                    self.view.settings = Settings::read(text);
                    self.out.record(History::Replace);
                }
                StorageKey::Session => self.restore_session(text),
                _ => {}
            }
        }
        self.play.read_storage(texts, &mut self.out);
    }

    pub(super) fn save_backup(&mut self) {
        self.play.saves.save_backup(&self.view.settings, &mut self.out);
    }

    pub(super) fn open_backup(&mut self, text: &str) -> Handled {
        self.play.saves.open_backup(text, &mut self.view.settings, &mut self.out)?;
        self.out.push(Effect::Store(StorageKey::Settings, self.view.settings.text()));
        self.out.record(History::Replace);
        Ok(())
    }

    fn restore_session(&mut self, text: &str) {
        let Ok(session) = serde_json::from_str::<Session>(text) else { return };
        self.view.unfolded = session.unfolded.into_iter().collect();
        (self.tools.tool, self.tools.pin_step) = (session.tool, session.pin_step.max(1));
        (self.checker.draft, self.checker.is_draft_read) = (session.draft, session.is_draft_read);
    }

    pub(super) fn store_session(&mut self) {
        if self.session.revision == self.revision || !self.address.is_open {
            return;
        }
        let draft = &self.checker.draft;
        let session = Session {
            unfolded: self.view.unfolded.iter().collect(),
            tool: self.tools.tool,
            pin_step: self.tools.pin_step,
            draft: if draft.len() <= MOST_BYTES_IN_BOX { draft.clone() } else { String::new() },
            is_draft_read: self.checker.is_draft_read,
            revision: self.revision,
        };
        self.session.revision = self.revision;
        if session != self.session {
            let text = serde_json::to_string(&session).unwrap_or_default();
            self.out.push(Effect::Store(StorageKey::Session, text));
            self.session = session;
        }
    }
}
