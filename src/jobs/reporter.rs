//! A job's time, and its reports of progress.

use crate::effort::{Work, WorkStatus};
use crate::model::Message;

/// What sliced work needs from its job.
pub(crate) trait JobClock {
    /// The job's age in milliseconds.
    fn elapsed(&self) -> f64;

    /// True a few times a second.
    fn is_report_due(&mut self) -> bool;

    /// Tells the page how far the work has got, if it has not been told lately.
    fn report(&mut self, activity: Message, fraction: Option<f32>);

    /// Runs work to its result. `None` once the job is `deadline` milliseconds old.
    fn drive<W: Work>(&mut self, work: &mut W, deadline: f64) -> Option<W::Result> {
        self.drive_watching(work, deadline, |_, _| {})
    }

    /// The same as [`JobClock::drive`], with a look at the work between its slices.
    fn drive_watching<W: Work>(
        &mut self,
        work: &mut W,
        deadline: f64,
        mut watch: impl FnMut(&mut Self, &mut W),
    ) -> Option<W::Result> {
        loop {
            let result = work.slice();
            if result.is_some() || self.elapsed() >= deadline {
                return result;
            }
            watch(self, work);
            if let Some(WorkStatus { activity, fraction }) = work.status() {
                self.report(activity, fraction);
            }
        }
    }
}
