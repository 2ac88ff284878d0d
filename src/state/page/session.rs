//! What a reload of this browser tab keeps of the panels.

use serde::{Deserialize, Serialize};

use crate::state::question::Tool;
use crate::state::view::Section;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Session {
    pub unfolded: Vec<Section>,
    pub tool: Tool,
    pub pin_step: u32,
    pub draft: String,
    pub is_draft_read: bool,
    /// The revision at which it was last compared with the state.
    #[serde(skip)]
    pub revision: u32,
}
