//! The text box, a text on its way to being checked, and a class's files.

mod assignment;
mod class;

pub(crate) use assignment::Requirement;
pub(crate) use class::{Class, ClassAction, Marks};

use super::notices::{Handled, Refusal};
use super::outbox::Outbox;
use crate::format::ReadOptions;
use crate::jobs::{FileTask, Lane, Text};
use crate::model::{Board, Message, message};
use crate::words::Wording;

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
    /// The title of a file whose text could not be had, and why.
    Unread(Message, Message),
    /// Reads the last drawing again, with its squares as holes and its holes as squares.
    SwapSymbols,
    Cancel,
    Class(ClassAction),
    /// Puts this row of the class's table on the board.
    OpenRow(usize),
}

#[derive(Default)]
pub(crate) struct Checker {
    /// What is in the box.
    pub draft: String,
    /// False from an edit of the box until the next check.
    pub(super) is_draft_read: bool,
    pub class: Class,
    pub(super) pending: Option<(Text, ReadOptions)>,
    /// The title of the last text, if it could not be read.
    pub(super) refused: Option<Message>,
    /// The drawing on the board, if its symbols may be meant the other way round.
    pub(super) swappable: Option<(Text, ReadOptions)>,
}

impl Checker {
    /// Refuses a text of more bytes than the page reads.
    pub fn admit(title: &Message, bytes: usize) -> Result<(), Message> {
        let (megabytes, most) = (bytes.div_ceil(MEGABYTE), MOST_MEGABYTES);
        if megabytes > most {
            Err(message!("text-past-page-limit", title, megabytes, most))
        } else {
            Ok(())
        }
    }

    /// An unfinished list is read on `showing` if it fits there.
    pub(super) fn act(
        &mut self,
        action: CheckAction,
        showing: &Board,
        wording: Wording,
        out: &mut Outbox,
    ) -> Handled {
        let options = ReadOptions {
            showing: Some(showing.clone()),
            axes: wording.naming.axes,
            ..ReadOptions::default()
        };
        match action {
            CheckAction::Write(text) => (self.draft, self.is_draft_read) = (text, false),
            CheckAction::CheckBox => self.check(Text::typed(&self.draft), options, out),
            CheckAction::Bring(text) => match Self::admit(&text.title(), text.body.len()) {
                Ok(()) => self.bring(text, options, out),
                Err(cause) => return Err(self.refuse(text.title(), cause, out)),
            },
            CheckAction::Unread(title, cause) => return Err(self.refuse(title, cause, out)),
            CheckAction::SwapSymbols => {
                if let Some((text, mut options)) = self.swappable.clone() {
                    options.swaps_symbols ^= true;
                    self.check(text, options, out);
                }
            }
            CheckAction::Cancel => self.forget(out),
            CheckAction::Class(action) => self.class.act(action, wording, out),
            CheckAction::OpenRow(row) => {
                if let Some((text, options)) = self.class.text_of(row) {
                    self.bring(text, options, out);
                }
            }
        }
        Ok(())
    }

    fn bring(&mut self, text: Text, options: ReadOptions, out: &mut Outbox) {
        // The box must never hold an older text than the one that was checked.
        let fits = text.body.len() <= MOST_BYTES_IN_BOX;
        self.draft = if fits { text.body.to_string() } else { String::new() };
        self.check(text, options, out);
    }

    pub(super) fn check(&mut self, text: Text, options: ReadOptions, out: &mut Outbox) {
        out.start(Lane::Check, FileTask::Check(text.clone(), options.clone()), Vec::new());
        (self.pending, self.refused) = (Some((text, options)), None);
        self.is_draft_read = true;
    }

    pub(super) fn fail(&mut self) {
        self.refused = self.pending.take().map(|(text, _)| text.title());
    }

    /// Drops a check that the user has moved on from.
    pub(super) fn forget(&mut self, out: &mut Outbox) {
        out.stop(Lane::Check);
        (self.pending, self.refused, self.swappable) = (None, None, None);
    }

    fn refuse(&mut self, title: Message, cause: Message, out: &mut Outbox) -> Refusal {
        self.forget(out);
        self.refused = Some(title);
        Refusal(cause)
    }
}
