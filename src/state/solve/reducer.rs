//! What each action does.

use super::answer::{AnswerState, Interim};
use super::origin::{Origin, Recipe, Source};
use super::{Solve, SolveAction};
use crate::format::gallery;
use crate::jobs::{Lane, copy_of};
use crate::state::notices::Handled;
use crate::state::outbox::{Handover, Outbox};

impl Solve {
    pub fn act(&mut self, action: SolveAction, out: &mut Outbox) -> Handled {
        match (action, self.shown()) {
            (SolveAction::Cancel, _) if matches!(self.answer, AnswerState::Working(_)) => {
                self.cancel(out)?;
            }
            (SolveAction::KeepTrying, _) if self.answer.is_unknown() => {
                if matches!(self.answer, AnswerState::OutOfTime) {
                    self.seconds = self.seconds.saturating_mul(3);
                }
                self.answer = AnswerState::Unasked;
                return self.resume(out);
            }
            (SolveAction::Ask(question), _) => out.hand_over(Handover::Ask(question)),
            (SolveAction::Finish { steps, closed }, Some(shown)) => {
                let question = shown.problem.clone().with_closed(closed);
                let origin = Origin::finishing(&question, copy_of(shown.legal_moves(steps))?);
                let origin = Origin { from_zero: self.origin.from_zero, ..origin };
                out.hand_over(Handover::Rework(question, origin));
            }
            (SolveAction::Reread(options), _) => {
                if let Recipe::Text(text, _) = &self.origin.recipe {
                    out.hand_over(Handover::Check(text.clone(), options));
                }
            }
            (SolveAction::ShowFault(number), Some(shown)) => {
                let fault = shown.review.as_ref().and_then(|review| review.faults.get(number));
                let size = shown.problem.size();
                let mut squares = fault.iter().flat_map(|fault| fault.squares().iter().rev());
                if let Some(&square) = squares.find(|&&square| size.contains(square)) {
                    out.go_to(size.index(square));
                    self.player.seek(u32::MAX);
                }
            }
            (SolveAction::TakeOver, Some(shown)) => {
                let steps = if self.is_at_last_step() { 1 } else { self.player.step() };
                let moves = copy_of(shown.legal_moves(steps))?;
                out.hand_over(Handover::Play(shown.problem.clone(), moves));
            }
            (SolveAction::Improve(true), _) => self.improve(out)?,
            (SolveAction::Improve(false), _) => {
                let gain = self.stop_improving(out);
                out.notices.notes.extend(gain);
            }
            (SolveAction::CutMissed, _) => self.cut_missed(out)?,
            (SolveAction::Rearrange(how), _) => self.rearrange(how, out)?,
            (SolveAction::BeginElsewhere, _) => self.begin_elsewhere(out),
            (SolveAction::OpenExhibit(number), _) => {
                let Some(exhibit) = gallery().into_iter().nth(number) else { return Ok(()) };
                // The tour may be closed, but the user has not asked for that.
                let closed = self.question.is_closed() && exhibit.tour.is_closed();
                let question = exhibit.tour.problem().clone().with_closed(closed);
                let recipe = Recipe::Path(exhibit.tour.path().to_vec().into());
                out.hand_over(Handover::Bring(question, Origin::new(recipe, Source::Gallery)));
            }
            (SolveAction::Count(action), _) => {
                let start = self.start();
                self.counting.act(action, &self.question, start, out);
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether a whole tour is on show, which would leave nothing to play.
    pub(super) fn is_at_last_step(&self) -> bool {
        self.tour().is_some() && self.player.step() == self.player.length()
    }

    /// Keeps the solver's best tour so far, or the user's moves.
    fn cancel(&mut self, out: &mut Outbox) -> Handled {
        out.stop(Lane::Answer);
        match (&self.interim, &self.origin.recipe) {
            (Some(Interim::Draft { shown, is_plain }), _) => {
                self.origin.is_plain = *is_plain;
                self.leave_as_it_is(copy_of(shown.path.squares())?.into(), out)
            }
            (_, Recipe::Finish(moves)) => self.leave_as_it_is(moves.clone(), out),
            _ => {
                self.set_answer(AnswerState::Cancelled, out);
                Ok(())
            }
        }
    }
}
