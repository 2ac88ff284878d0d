//! What the loops that run sliced work need of it: `Deadline::run` in the command line, and
//! `Clock::drive` in a job.

use serde::{Deserialize, Serialize};

use super::progress::Progress;
use crate::model::{Message, Worded};

/// A task, or a type that keeps one together with what it has found so far.
pub(crate) trait Work {
    type Result;

    /// Does one slice.
    fn slice(&mut self) -> Option<Self::Result>;

    /// `None` shows nothing.
    fn status(&self) -> Option<WorkStatus>;
}

/// What a progress bar shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WorkStatus {
    pub activity: Message,
    /// From 0 to 1, where that can be told.
    pub fraction: Option<f32>,
}

impl WorkStatus {
    pub fn new(activity: impl Worded, fraction: Option<f32>) -> Self {
        Self { activity: activity.message(), fraction }
    }
}

impl From<Progress> for WorkStatus {
    fn from(Progress { activity, fraction }: Progress) -> Self {
        Self::new(activity, fraction)
    }
}
