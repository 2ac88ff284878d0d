//! "Keep improving": better tours take the place of the one on the board as they are found.

use super::Solve;
use super::origin::Source;
use crate::effort::{Activity, WorkStatus};
use crate::jobs::{EngineTask, Lane, Reply, copy_of};
use crate::model::{Index, Message, Score, message};
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;

pub(super) struct Improving {
    pub status: WorkStatus,
    /// The score when the work began.
    first: Score,
}

impl Solve {
    pub(super) fn improve(&mut self, out: &mut Outbox) -> Handled {
        let Some((tour, first)) = self.tour().and_then(|tour| Some((tour, tour.score?))) else {
            return Ok(());
        };
        if self.improving.is_none() {
            let path = copy_of(tour.path.squares())?;
            out.start(Lane::Improve, EngineTask::Improve(tour.problem.clone()), path);
            let status = WorkStatus::new(Activity::Improving, Some(0.0));
            self.improving = Some(Improving { status, first });
            out.notices.notes.clear();
            self.player.seek(u32::MAX);
        }
        Ok(())
    }

    /// Whether the tour on the board is still the one that the work began with.
    pub fn is_unimproved(&self) -> bool {
        self.improving.as_ref().map(|it| it.first) == self.tour().and_then(|tour| tour.score)
    }

    pub fn receive_improvement(
        &mut self,
        reply: Reply,
        path: Vec<Index>,
        out: &mut Outbox,
    ) -> Handled {
        match (reply, &mut self.improving) {
            (Reply::Progress(status), Some(improving)) => improving.status = status,
            (Reply::Tour(found), _) => {
                (self.opening_step, self.origin.source) = (Some(u32::MAX), Source::Improved);
                self.show_tour(found, path, out)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends the work, and gives what it gained.
    pub fn stop_improving(&mut self, out: &mut Outbox) -> Option<Message> {
        out.stop(Lane::Improve);
        let (first, last) = (self.improving.take()?.first, self.tour()?.score?);
        let (turns, before, after) = (matches!(last, Score::Turns(_)), first.count(), last.count());
        Some(match before.saturating_sub(after) {
            0 => message!("improve-gained-nothing", turns),
            gain => message!("improve-gained", turns, before, after, gain),
        })
    }
}
