//! A job's time, and its reports of progress.

use serde::{Deserialize, Serialize};

use crate::model::{Answer, Message};
use crate::solver::Solver;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub activity: Message,
    /// From 0 to 1, where that can be told.
    pub fraction: Option<f32>,
}

/// What sliced work needs from its job.
pub(crate) trait Clock {
    /// The job's age in milliseconds.
    fn elapsed(&self) -> f64;

    /// True a few times a second.
    fn is_report_due(&mut self) -> bool;

    /// Tells the page how far the work has got, if it has not been told lately.
    fn report(&mut self, activity: Message, fraction: Option<f32>);

    /// Runs a solver until it answers. `None` once the job is `deadline` milliseconds old.
    fn drive(&mut self, solver: &mut Solver, deadline: f64) -> Option<Answer> {
        loop {
            let answer = solver.advance();
            if answer.is_some() || self.elapsed() >= deadline {
                return answer;
            }
            self.report(solver.progress().activity().into(), solver.progress().fraction());
        }
    }
}
