//! What each action does.

use super::answer::{Answer, Origin};
use super::{Solve, SolveAction};
use crate::effort::WorkStatus;
use crate::format::gallery;
use crate::jobs::{Lane, Task, copy_of};
use crate::state::notices::Handled;
use crate::state::outbox::{Handover, Outbox};

impl Solve {
    pub fn act(&mut self, action: SolveAction, out: &mut Outbox) -> Handled {
        match (action, self.shown()) {
            (SolveAction::Cancel, _) if matches!(self.answer, Answer::Working(_)) => {
                out.stop(Lane::Answer);
                self.set_answer(Answer::Cancelled, out);
            }
            (SolveAction::KeepTrying, _) if self.answer.is_unknown() => {
                if matches!(self.answer, Answer::OutOfTime) {
                    self.seconds = self.seconds.saturating_mul(3);
                }
                self.answer = Answer::Unasked;
                return self.resume(out);
            }
            (SolveAction::Ask(question), _) => out.hand_over(Handover::Ask(question)),
            (SolveAction::Finish { steps, closed }, Some(shown)) => {
                let question = shown.problem.clone().with_closed(closed);
                out.hand_over(Handover::Finish(question, copy_of(shown.legal_moves(steps))?));
            }
            (SolveAction::Reread(options), _) => {
                if let Origin::Text(text, _) = &self.origin {
                    out.hand_over(Handover::Check(text.clone(), options));
                }
            }
            (SolveAction::ShowFault(number), Some(shown)) => {
                let fault = shown.review.as_ref().and_then(|review| review.faults.get(number));
                let size = shown.problem.size();
                let mut squares = fault.iter().flat_map(|fault| fault.squares.iter().rev());
                if let Some(&square) = squares.find(|&&square| size.contains(square)) {
                    out.go_to(size.index(square));
                    self.player.seek(u32::MAX);
                }
            }
            (SolveAction::TakeOver, Some(shown)) => {
                let moves = copy_of(shown.legal_moves(self.player.step()))?;
                out.hand_over(Handover::Play(shown.problem.clone(), moves));
            }
            (SolveAction::Improve(true), Some(shown))
                if shown.is_tour && self.improving.is_none() =>
            {
                let (task, path) =
                    (Task::Improve(shown.problem.clone()), copy_of(shown.path.squares())?);
                out.start(Lane::Improve, task, path);
                self.improving =
                    Some(WorkStatus { activity: "Improving".into(), fraction: Some(0.0) });
                self.player.seek(u32::MAX);
            }
            (SolveAction::Improve(false), _) => self.stop_improving(out),
            (SolveAction::OpenExhibit(number), _) => {
                let Some(exhibit) = gallery().into_iter().nth(number) else { return Ok(()) };
                // The tour may be closed, but the user has not asked for that.
                let closed = self.question.is_closed() && exhibit.tour.is_closed();
                let question = exhibit.tour.problem().clone().with_closed(closed);
                out.hand_over(Handover::Finish(question, exhibit.tour.path().to_vec()));
            }
            (SolveAction::Count(action), _) => {
                let start = self.start();
                self.counting.act(action, &self.question, start, out);
            }
            _ => {}
        }
        Ok(())
    }
}
