//! The tour on the board backwards, turned, mirrored, or begun elsewhere.

use super::Solve;
use super::origin::Source;
use crate::jobs::{EngineTask, Lane, copy_of};
use crate::model::{Rearrangement, message};
use crate::state::effect::Effect;
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

impl Solve {
    /// Whether the tour ends a leap from its start, asked for or not.
    pub fn has_loop(&self) -> bool {
        let path = self.tour().map_or(&[][..], |tour| tour.path.squares());
        let ends = path.first().zip(path.last());
        ends.is_some_and(|(&first, &last)| self.question.size().is_leap(first, last))
    }

    pub(super) fn rearrange(&self, how: Rearrangement, out: &mut Outbox) -> Handled {
        if let Some(tour) = self.tour() {
            let path = copy_of(tour.path.squares())?;
            out.start(Lane::Remake, EngineTask::Rearrange(tour.problem.clone(), how), path);
        }
        Ok(())
    }

    /// A click renumbers a loop that is the user's own, so this makes it theirs.
    pub(super) fn begin_elsewhere(&mut self, out: &mut Outbox) {
        if self.has_loop() {
            self.origin.source = Source::Brought;
            out.notices.notes = vec![message!("rearrange-click")];
            out.push(Effect::RevealBoard);
            self.settle(out);
        }
    }
}
