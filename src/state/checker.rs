//! The text box, and a text on its way to being checked.

use super::notices::{Handled, Refusal};
use super::outbox::Outbox;
use crate::format::ReadOptions;
use crate::jobs::{Lane, Task, Text};
use crate::model::Board;

/// A text box takes seconds to lay out much more than this.
pub(crate) const MOST_BYTES_IN_BOX: usize = 100_000;
const MEGABYTE: usize = 1_000_000;
const MOST_MEGABYTES: usize = 32;

#[derive(Clone, Debug)]
pub(crate) enum CheckAction {
    Write(String),
    CheckBox,
    /// A file, or a text pasted outside the box.
    Bring(Text),
    /// A file of this name and so many bytes, which was too large to fetch.
    TooLarge(String, usize),
    Cancel,
}

#[derive(Default)]
pub(crate) struct Checker {
    /// What is in the box.
    pub draft: String,
    pub(super) pending: Option<(Text, ReadOptions)>,
    /// The title of the last text, if it could not be read.
    pub(super) refused: Option<String>,
}

impl Checker {
    pub fn is_too_large(bytes: usize) -> bool {
        bytes > MOST_MEGABYTES * MEGABYTE
    }

    /// An unfinished list is read on `showing` if it fits there.
    pub(super) fn act(
        &mut self,
        action: CheckAction,
        showing: &Board,
        out: &mut Outbox,
    ) -> Handled {
        let options = ReadOptions { showing: Some(showing.clone()), ..ReadOptions::default() };
        match action {
            CheckAction::Write(text) => self.draft = text,
            CheckAction::CheckBox => self.check(Text::new("your text", &self.draft), options, out),
            CheckAction::Bring(text) if Self::is_too_large(text.body.len()) => {
                return Err(self.refuse_size(&text.name, text.body.len(), out));
            }
            CheckAction::Bring(text) => {
                // The box must never hold an older text than the one that was checked.
                let fits = text.body.len() <= MOST_BYTES_IN_BOX;
                self.draft = if fits { text.body.to_string() } else { String::new() };
                self.check(text, options, out);
            }
            CheckAction::TooLarge(name, bytes) => return Err(self.refuse_size(&name, bytes, out)),
            CheckAction::Cancel => self.forget(out),
        }
        Ok(())
    }

    pub(super) fn check(&mut self, text: Text, options: ReadOptions, out: &mut Outbox) {
        out.start(Lane::Check, Task::Check(text.clone(), options.clone()), Vec::new());
        (self.pending, self.refused) = (Some((text, options)), None);
    }

    pub(super) fn fail(&mut self) {
        self.refused = self.pending.take().map(|(text, _)| text.title());
    }

    /// Drops a check that the user has moved on from.
    pub(super) fn forget(&mut self, out: &mut Outbox) {
        out.stop(Lane::Check);
        (self.pending, self.refused) = (None, None);
    }

    fn refuse_size(&mut self, name: &str, bytes: usize, out: &mut Outbox) -> Refusal {
        self.forget(out);
        let title = Text::new(name, "").title();
        let size = bytes.div_ceil(MEGABYTE);
        let cause = format!("{title} is {size} MB: the page reads at most {MOST_MEGABYTES} MB.");
        self.refused = Some(title);
        Refusal(cause.into())
    }
}
