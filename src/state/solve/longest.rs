//! The longest path, which plays on the board of a refusal.

use super::answer::AnswerState;
use super::origin::{Origin, Recipe, Source};
use super::verdict::SolveVerdict;
use super::{Solve, SolveAction};
use crate::drawing::Scene;
use crate::jobs::{EngineTask, Lane, LongestFound, Reply, copy_of};
use crate::model::{Index, Message, Path, Reason, Style, Worded, message};
use crate::solver::Reach;
use crate::state::notices::Handled;
use crate::state::outbox::{Handover, Outbox};

/// It is kept apart from the answer, so that nothing can take it for a tour.
pub(super) struct LongestShown {
    path: Path,
    found: LongestFound,
}

impl Solve {
    /// Drops the path of the last answer, and asks for that of a refusal.
    pub(super) fn renew_longest(&mut self, out: &mut Outbox) {
        self.longest = None;
        out.stop(Lane::Longest);
        if matches!(self.answer, AnswerState::None(..)) && self.question.pins().is_empty() {
            let linked =
                if let Recipe::Longest(code) = &self.origin.recipe { Some(code) } else { None };
            out.start(
                Lane::Longest,
                EngineTask::Longest(self.question.clone(), linked.cloned()),
                Vec::new(),
            );
        }
    }

    pub fn receive_longest(
        &mut self,
        reply: Reply,
        squares: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        let Reply::Longest(Some(found)) = reply else { return Ok(()) };
        let path = Path::new(self.question.board(), squares)?;
        self.player.load(path.len(), self.autoplays);
        if let Some(step) = self.opening_step.take() {
            self.player.seek(step);
        }
        self.origin.recipe = Recipe::Longest(found.code.clone());
        self.longest = Some(LongestShown { path, found });
        self.settle(out);
        Ok(())
    }

    pub fn longest_path(&self) -> Option<&Path> {
        self.longest.as_ref().map(|longest| &longest.path)
    }

    /// Why there is no tour, and how many squares a path has at most.
    pub fn longest_bound(&self) -> Option<(&Reason, u32)> {
        let AnswerState::None(reason, _) = &self.answer else { return None };
        Some((reason, self.longest.as_ref()?.found.at_most))
    }

    /// Makes holes of the missed squares. The path is then a tour, unless a style asks for another.
    pub(super) fn cut_missed(&self, out: &mut Outbox) -> Handled {
        let Some(LongestShown { path, found }) = &self.longest else { return Ok(()) };
        let Some(question) = self.question.without(&found.missed) else { return Ok(()) };
        let recipe = match question.style() == Style::default() {
            true => Recipe::Path(copy_of(path.squares())?.into()),
            false => Recipe::Solver,
        };
        out.hand_over(Handover::Rework(question, Origin::new(recipe, Source::Solver)));
        Ok(())
    }

    /// Adds to a refusal what the board shows instead.
    pub(super) fn with_longest(&self, refusal: SolveVerdict) -> SolveVerdict {
        let Some(LongestShown { path, found }) = &self.longest else { return refusal };
        let missed = found.missed.len();
        let reach = Reach::new(&self.question, path.len(), found.at_most).message();
        let detail =
            Message::sentences([refusal.detail, reach, message!("longest-crosses", missed)]);
        SolveVerdict { detail, ..refusal }
            .offering(message!("longest-cut", missed), SolveAction::CutMissed)
    }

    pub(super) fn lay_longest<'a>(&'a self, scene: &mut Scene<'a>, step: u32) {
        if let Some(LongestShown { path, found }) = &self.longest {
            scene.lay(path.view().first(step));
            scene.mark_longest(path.squares(), &found.missed, self.question.is_closed());
        }
    }
}
