//! What a reload of this browser tab keeps of the panels.

use serde::{Deserialize, Serialize};

use super::State;
use crate::state::checker::MOST_BYTES_IN_BOX;
use crate::state::effect::{Effect, Shelf};
use crate::state::question::Tool;
use crate::state::view::Section;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Session {
    unfolded: Vec<Section>,
    tool: Tool,
    pin_step: u32,
    draft: String,
    /// The revision at which it was last compared with the state.
    #[serde(skip)]
    revision: u32,
}

impl Session {
    pub const SHELF: Shelf = Shelf::Tab("knights-tour.session.1");
}

impl State {
    pub(super) fn restore_session(&mut self, text: &str) {
        let Ok(Session { unfolded, tool, pin_step, draft, .. }) = serde_json::from_str(text) else {
            return;
        };
        self.view.unfolded = unfolded.into_iter().collect();
        (self.tools.tool, self.tools.pin_step, self.checker.draft) = (tool, pin_step.max(1), draft);
    }

    pub(super) fn store_session(&mut self) {
        if self.session.revision == self.revision || !self.address.is_open() {
            return;
        }
        let draft = &self.checker.draft;
        let session = Session {
            unfolded: self.view.unfolded.iter().collect(),
            tool: self.tools.tool,
            pin_step: self.tools.pin_step,
            draft: if draft.len() <= MOST_BYTES_IN_BOX { draft.clone() } else { String::new() },
            revision: self.revision,
        };
        self.session.revision = self.revision;
        if session != self.session {
            let text = serde_json::to_string(&session).unwrap_or_default();
            self.out.push(Effect::Store(Session::SHELF, text));
            self.session = session;
        }
    }
}
