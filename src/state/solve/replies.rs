//! Taking in what the workers send.

use std::rc::Rc;

use super::Solve;
use super::answer::{AnswerState, Fallback, Interim, Shown};
use super::origin::{Origin, Recipe, Source};
use crate::format::LinkError;
use crate::jobs::{Checked, EngineTask, Found, Lane, Reply};
use crate::model::{Index, Style, message};
use crate::state::notices::{Handled, Refusal};
use crate::state::outbox::Outbox;

impl Solve {
    /// Takes a reply about the answer or its fixes.
    pub fn receive(&mut self, reply: Reply, path: Vec<Index>, out: &mut Outbox) -> Handled {
        match (reply, &self.origin.recipe) {
            (Reply::Progress(status), _) => self.answer = AnswerState::Working(Some(status)),
            (Reply::Draft(found), _) => self.show_draft(found, path)?,
            (Reply::Tour(found), recipe) => {
                if !matches!(recipe, Recipe::Code(..)) {
                    self.origin.is_plain = found.is_plain;
                }
                if self.fallback.as_ref().is_some_and(|it| it.is_repeated_by(&self.question, &path))
                {
                    out.notices.notes.push(message!("verdict-no-other-tour"));
                }
                self.show_tour(found, path, out)?;
            }
            (Reply::Linked(Found { code, score, .. }), _) => {
                if let AnswerState::Path(shown) = &mut self.answer {
                    (shown.code, shown.score) = (code, score);
                    self.settle(out);
                }
            }
            (Reply::Damaged, _) => {
                let (address, Refusal(cause)) =
                    (self.link().to_string(), LinkError::Damaged.into());
                let recipe = Recipe::Refused { address: address.into(), cause: cause.clone() };
                self.set(self.question.clone(), Origin::new(recipe, Source::Solver), out);
                return Err(Refusal(cause));
            }
            (Reply::Checked(checked), _) => self.show_checked(*checked, path, out)?,
            (Reply::None(..), Recipe::Finish(moves)) => self.leave_as_it_is(moves.clone(), out)?,
            (Reply::None(reason), _) => {
                self.set_answer(AnswerState::None(reason.clone(), Vec::new()), out);
                out.start(
                    Lane::Fixes,
                    EngineTask::Suggest(self.question.clone(), reason),
                    Vec::new(),
                );
            }
            (Reply::Fixes(found), _) => {
                if let AnswerState::None(_, fixes) = &mut self.answer {
                    *fixes = found;
                    self.settle(out);
                }
            }
            _ => self.set_answer(AnswerState::OutOfTime, out),
        }
        Ok(())
    }

    pub fn receive_outlook(&mut self, reply: Reply) {
        if let (Reply::DeadEnd(dead_end), AnswerState::Path(shown)) = (reply, &mut self.answer) {
            shown.dead_end = dead_end;
        }
    }

    /// After a job has died: goes back to the last finished answer, if the user is looking.
    pub fn fail(&mut self, is_in_sight: bool, out: &mut Outbox) {
        if !matches!(self.answer, AnswerState::Working(_)) {
            // The answer stands. Only its link is missing.
            return;
        }
        let Some(Fallback { question, origin, answer }) = self.fallback.take_if(|_| is_in_sight)
        else {
            return self.set_answer(AnswerState::Failed, out);
        };
        out.notices.notes.clear();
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
        self.origin.from_zero.get_or_insert(review.from_zero);
        self.origin.source =
            if is_tour { Source::Brought } else { Source::Begun(review.legal_steps) };
        // A style's score comes with the link.
        let code = code.filter(|_| problem.style() == Style::default());
        let shown = Shown::new(problem, path, is_tour)?;
        self.show(Shown { code, review: Some(Rc::new(review)), ..shown }, out)?;
        self.request_link(out)
    }

    pub(super) fn show_tour(
        &mut self,
        found: Found,
        path: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        let Found { code, score, .. } = found;
        self.show(Shown { code, score, ..self.lay(path, true)? }, out)
    }

    /// Makes these moves the answer, with no more work on them.
    pub(super) fn leave_as_it_is(&mut self, moves: Rc<Vec<Index>>, out: &mut Outbox) -> Handled {
        self.origin.recipe = Recipe::Path(moves.clone());
        self.show_moves(&moves, out)
    }

    fn show_draft(&mut self, Found { score, is_plain, .. }: Found, path: Vec<Index>) -> Handled {
        // A plain tour would only flash between the last style and the next.
        if !is_plain || !self.has_forerunner() {
            self.interim = None;
            let shown = Shown { score, ..self.lay(path, true)? };
            self.interim = Some(Interim::Draft { shown, is_plain });
        }
        Ok(())
    }
}
