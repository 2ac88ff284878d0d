//! Taking in what the workers send.

use std::rc::Rc;

use super::Solve;
use super::answer::{Answer, Fallback, Origin, Shown};
use crate::jobs::{Checked, Found, Lane, Reply, Task, copy_of};
use crate::model::Index;
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

impl Solve {
    /// Takes a reply about the answer or its fixes.
    pub fn receive(&mut self, reply: Reply, path: Vec<Index>, out: &mut Outbox) -> Handled {
        match (reply, &self.origin) {
            (Reply::Progress(progress), _) => self.answer = Answer::Working(Some(progress)),
            (Reply::Tour(found), _) => self.show_tour(found, path, out)?,
            (Reply::Linked(code), _) => {
                if let Answer::Path(shown) = &mut self.answer {
                    shown.code = Some(code);
                    self.settle(out);
                }
            }
            (Reply::Checked(checked), _) => self.show_checked(*checked, path, out)?,
            (Reply::None(..), Origin::Finishing(moves)) => {
                let (origin, moves) = (Origin::Moves(moves.clone()), copy_of(moves)?);
                self.origin = origin;
                self.show_moves(moves, out)?;
            }
            (Reply::None(reason), _) => {
                self.set_answer(Answer::None(reason.clone(), Vec::new()), out);
                out.start(Lane::Fixes, Task::Suggest(self.question.clone(), reason), Vec::new());
            }
            (Reply::Fixes(found), _) => {
                if let Answer::None(_, fixes) = &mut self.answer {
                    *fixes = found;
                    self.settle(out);
                }
            }
            _ => self.set_answer(Answer::OutOfTime, out),
        }
        Ok(())
    }

    pub fn receive_improvement(
        &mut self,
        reply: Reply,
        path: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        match reply {
            Reply::Progress(progress) => self.improving = Some(progress),
            Reply::Tour(found) => {
                self.opening_step = Some(u32::MAX);
                self.show_tour(found, path, out)?;
            }
            _ => {}
        }
        self.improving.take_if(|_| !out.is_busy(Lane::Improve));
        Ok(())
    }

    pub fn receive_outlook(&mut self, reply: Reply) {
        if let (Reply::DeadEnd(dead_end), Answer::Path(shown)) = (reply, &mut self.answer) {
            shown.dead_end = dead_end;
        }
    }

    /// After a job has died: goes back to the last finished answer, if the user is looking.
    pub fn fail(&mut self, is_in_sight: bool, out: &mut Outbox) {
        if !matches!(self.answer, Answer::Working(_)) {
            // The answer stands. Only its link is missing.
            return;
        }
        let Some(Fallback { question, origin, answer }) = self.fallback.take_if(|_| is_in_sight)
        else {
            return self.set_answer(Answer::Failed, out);
        };
        self.set(question, origin, out);
        self.set_answer(answer, out);
    }

    pub fn show_checked(
        &mut self,
        checked: Checked,
        path: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        let Checked { problem, code, review } = checked;
        let is_tour = code.is_some();
        let problem = problem.with_closed(self.question.is_closed());
        self.question.clone_from(&problem);
        let shown = Shown::new(problem, path, is_tour)?;
        self.show(Shown { code, review: Some(Rc::new(review)), ..shown }, out)
    }

    fn show_tour(&mut self, found: Found, path: Vec<Index>, out: &mut Outbox) -> Handled {
        if self.fallback.as_ref().is_some_and(|last| last.is_repeated_by(&self.question, &path)) {
            out.notices.notes.push("No other tour turned up this time. There may be none.".into());
        }
        let problem = self.question.clone().with_start(self.question.size().square(path[0]))?;
        let Found { code, score, is_plain, .. } = found;
        self.show(Shown { code, score, is_plain, ..Shown::new(problem, path, true)? }, out)
    }
}
