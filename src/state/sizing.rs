//! Changing the size, which happens on every keystroke in its fields.

use super::refit::{self, Refit};
use super::{Handled, Mode, Refusal, Snapshot, State};
use crate::format::Link;
use crate::model::words::{excerpt, whole_number};
use crate::model::{Board, Problem, ProblemError, Size};

impl State {
    pub(super) fn resized(&self, old: &Problem, size: Size) -> Result<Refit, ProblemError> {
        // A puzzle's holes and pins mean nothing on another board.
        if self.game().is_some() && old.pinned_start().is_some() {
            return Ok(Refit { problem: Board::new(size).into(), notes: Vec::new() });
        }
        refit::resized(old, size)
    }

    pub(super) fn type_size(&mut self, width: &str, height: &str, is_done: bool) -> Handled {
        if !is_done && (width.trim().is_empty() || height.trim().is_empty()) {
            return Ok(());
        }
        match (read_size(width, height), self.editor.before_typing.take()) {
            (Ok(size), before) if size == self.problem().size() => {
                self.editor.before_typing = before.filter(|_| !is_done);
                Ok(())
            }
            (Ok(size), None) => {
                self.editor.before_typing =
                    (!is_done).then(|| (self.current_link(), self.snapshot()));
                // The width and then the height are one change to the user, so notes add up.
                let Refit { problem, mut notes } = self.resized(self.problem(), size)?;
                if notes.is_empty() {
                    notes = std::mem::take(&mut self.notices.notes);
                }
                self.ask_with_notes(Refit { problem, notes })
            }
            (Ok(size), Some(before)) if size == before.0.problem.size() => self.untype(before),
            (Ok(size), Some(before)) => {
                let Refit { problem, notes } = self.resized(&before.0.problem, size)?;
                self.editor.before_typing = Some(before).filter(|_| !is_done);
                self.pose(problem)?;
                self.notices.notes = notes;
                Ok(())
            }
            (Err(refusal), before) => {
                before.map_or(Ok(()), |before| self.untype(before))?;
                Err(refusal)
            }
        }
    }

    fn untype(&mut self, (link, snapshot): (Link, Snapshot)) -> Handled {
        if self.mode == Mode::Play { self.open(link) } else { self.restore(snapshot) }
    }
}

fn read_size(width: &str, height: &str) -> Result<Size, Refusal> {
    for (name, text) in [("width", width), ("height", height)] {
        if whole_number(text).is_none() {
            let text = excerpt(text);
            return Err(format!("The {name} \"{text}\" is not a whole number.").into());
        }
    }
    Ok(format!("{width}x{height}").parse()?)
}
