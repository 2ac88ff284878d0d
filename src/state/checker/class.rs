//! A class's files and their marks, which follow from the files and the assignment alone.

use std::rc::Rc;

use super::MEGABYTE;
use super::assignment::{Assignment, Requirement};
use crate::format::{MarkRow, ReadOptions, write_marks_csv};
use crate::jobs::{FileTask, Lane, Reply, Submission, Text};
use crate::model::{Message, message};
use crate::state::effect::Effect;
use crate::state::notices::Refusal;
use crate::state::outbox::Outbox;
use crate::words::Wording;

const MOST_MEGABYTES: usize = 64;
/// The table is drawn again after every action, so a long one is shown in parts.
const ROWS_AT_ONCE: usize = 200;

#[derive(Clone, Debug)]
pub(crate) enum ClassAction {
    /// Files were chosen or dropped, and are being fetched.
    Expect,
    /// The files, or why they are refused.
    Bring(Result<Vec<Submission>, Message>),
    Write(Requirement, String),
    Closed(bool),
    ShowMore,
    Download,
    Close,
}

#[derive(Default)]
pub(crate) enum Marks {
    #[default]
    NoClass,
    Fetching,
    Working(Option<f32>),
    /// Each row has the place of its file.
    Ready(Vec<(u32, MarkRow)>),
    /// Why there are none, and the field that is at fault if one is.
    Refused(Option<Requirement>, Message),
}

#[derive(Default)]
pub(crate) struct Class {
    /// It outlasts the files, for the next class.
    pub assignment: Assignment,
    pub files: Vec<Submission>,
    pub marks: Marks,
    options: ReadOptions,
    more_rows: usize,
}

impl Class {
    pub const MOST_FILES: usize = 10_000;

    /// Refuses more files, or more bytes in them, than the page reads.
    pub fn admit(count: usize, bytes: u64) -> Result<(), Message> {
        let (files, megabytes) = (Self::MOST_FILES, MOST_MEGABYTES);
        if count == 0 {
            Err(message!("mark-empty-folder"))
        } else if count > files || bytes > (megabytes * MEGABYTE) as u64 {
            Err(message!("class-past-limit", files, megabytes))
        } else {
            Ok(())
        }
    }

    pub(super) fn act(&mut self, action: ClassAction, wording: Wording, out: &mut Outbox) {
        match action {
            ClassAction::Expect => self.empty(Marks::Fetching, out),
            // The table was closed meanwhile.
            ClassAction::Bring(_) if !matches!(self.marks, Marks::Fetching) => {}
            ClassAction::Bring(Err(cause)) => self.marks = Marks::Refused(None, cause),
            ClassAction::Bring(Ok(files)) => {
                self.files = files;
                self.mark(wording, out);
            }
            ClassAction::Write(field, text) => {
                self.assignment.texts[field as usize] = text;
                self.mark(wording, out);
            }
            ClassAction::Closed(closed) => {
                self.assignment.closed = closed;
                self.mark(wording, out);
            }
            ClassAction::ShowMore => self.more_rows += ROWS_AT_ONCE,
            ClassAction::Download if self.rows().is_empty() => {}
            ClassAction::Download => {
                out.push(Effect::Save { name: "marks.csv".into(), text: self.csv(wording) })
            }
            ClassAction::Close => self.empty(Marks::NoClass, out),
        }
    }

    fn empty(&mut self, marks: Marks, out: &mut Outbox) {
        out.stop(Lane::Mark);
        (self.files, self.marks, self.more_rows) = (Vec::new(), marks, 0);
    }

    fn mark(&mut self, wording: Wording, out: &mut Outbox) {
        if self.files.is_empty() {
            return;
        }
        match self.assignment.options(wording) {
            Ok(options) => {
                out.start(
                    Lane::Mark,
                    FileTask::Mark(self.files.clone(), options.clone()),
                    Vec::new(),
                );
                (self.marks, self.options) = (Marks::Working(None), options);
            }
            Err((field, cause)) => {
                out.stop(Lane::Mark);
                self.marks = Marks::Refused(Some(field), cause);
            }
        }
    }

    pub(in crate::state) fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Progress(status) => self.marks = Marks::Working(status.fraction),
            Reply::Marked(rows) => self.marks = Marks::Ready(rows),
            _ => {}
        }
    }

    pub(in crate::state) fn fail(&mut self, Refusal(cause): &Refusal) {
        self.marks = Marks::Refused(None, cause.clone());
    }

    pub fn rows(&self) -> &[(u32, MarkRow)] {
        if let Marks::Ready(rows) = &self.marks { rows } else { &[] }
    }

    /// How many of the rows the table shows.
    pub fn shown(&self) -> usize {
        self.rows().len().min(ROWS_AT_ONCE + self.more_rows)
    }

    /// A row's file, and the options that give its tour.
    pub(super) fn text_of(&self, row: usize) -> Option<(Text, ReadOptions)> {
        let (place, row) = self.rows().get(row)?;
        let Submission { name, body } = &self.files[*place as usize];
        let text = Text::new(name.rsplit('/').next()?, body.clone().ok()?);
        Some((text, ReadOptions { tour: row.tour, ..self.options.clone() }))
    }

    /// Whether this reading of a text is the row's.
    pub fn is_row(
        &self,
        (place, row): &(u32, MarkRow),
        text: &Text,
        options: &ReadOptions,
    ) -> bool {
        let body = &self.files[*place as usize].body;
        options.tour == row.tour && body.as_ref().is_ok_and(|body| Rc::ptr_eq(body, &text.body))
    }

    fn csv(&self, wording: Wording) -> String {
        let rows = self.rows().iter().map(|(place, row)| (&*self.files[*place as usize].name, row));
        let mut bytes = Vec::new();
        let _ = write_marks_csv(&mut bytes, rows, wording);
        // Without a byte-order mark, Excel takes other letters for its own code page.
        let mark = if bytes.is_ascii() { "" } else { "\u{FEFF}" };
        mark.to_owned() + &String::from_utf8_lossy(&bytes)
    }
}
