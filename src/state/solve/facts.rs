//! The facts of the tour on the board, worked out only while they are on show.

use super::answer::Shown;
use crate::jobs::{FactSheet, Lane, Reply, Task, copy_of};
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

#[derive(Default)]
pub(crate) struct Facts {
    /// Whether they were asked for with steps counted from zero, if they were asked for.
    asked_from_zero: Option<bool>,
    pub sheet: Option<FactSheet>,
}

impl Facts {
    pub(super) fn request(&mut self, tour: &Shown, from_zero: bool, out: &mut Outbox) -> Handled {
        if self.asked_from_zero.replace(from_zero) != Some(from_zero) {
            self.sheet = None;
            let task = Task::Facts { problem: tour.problem.clone(), from_zero };
            out.start(Lane::Facts, task, copy_of(tour.path.squares())?);
        }
        Ok(())
    }

    pub fn receive(&mut self, reply: Reply) {
        if let Reply::Facts(sheet) = reply {
            self.sheet = Some(sheet);
        }
    }

    pub fn forget(&mut self, out: &mut Outbox) {
        out.stop(Lane::Facts);
        *self = Self::default();
    }
}
