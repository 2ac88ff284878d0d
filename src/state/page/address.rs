//! What the page knows of the address bar.

use crate::state::effect::Entry;
use crate::state::event::Action;

#[derive(Default)]
pub(super) struct Address {
    /// What is on the board. The link is empty until the first address is opened.
    pub entry: Entry,
    pub is_open: bool,
    pub bar: Bar,
    /// Whether the link that was opened named a step, so that the address goes on doing so.
    pub names_step: bool,
    /// "Copy link" was pressed while the link was being made.
    pub copy_is_due: bool,
}

/// What the address bar holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bar {
    #[default]
    Ours,
    /// A link that was refused. It stays there to be mended.
    Refused,
    /// The same, but the user has gone on: the next new link takes an entry of its own.
    Forsaken,
}

impl Address {
    pub fn notice(&mut self, action: &Action) {
        if self.bar == Bar::Refused && !matches!(action, Action::Dismiss) {
            self.bar = Bar::Forsaken;
        }
    }
}
