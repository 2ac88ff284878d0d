//! Counting work, and pausing when a slice is used up.

use std::future::poll_fn;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;

use super::progress::{Activity, Progress};

/// Work done, in units of about one visit to a square. It stands in for a clock.
pub(crate) type Effort = u64;

/// How many squares a pass over the board visits between two chances to pause.
pub(crate) const BATCH: usize = 1 << 15;

/// `0..length` in batches.
pub(crate) fn batches(length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(BATCH).map(move |first| first..length.min(first + BATCH))
}

/// Counts the work of one task. Its clones share the count.
#[derive(Clone, Default)]
pub(crate) struct Meter(Arc<Readings>);

/// One thread uses these at a time. They are atomic so that a solver can move between threads.
#[derive(Default)]
struct Readings {
    spent: AtomicU64,
    pause_at: AtomicU64,
    progress: Mutex<Option<Progress>>,
}

impl Meter {
    pub fn spent(&self) -> Effort {
        self.0.spent.load(Relaxed)
    }

    /// Counts work at a place where the task cannot pause.
    pub fn add(&self, effort: usize) {
        self.0.spent.store(self.spent() + effort as Effort, Relaxed);
    }

    /// Counts work, and pauses if the slice is used up.
    pub async fn spend(&self, effort: usize) {
        self.add(effort);
        poll_fn(|_| if self.left() == 0 { Poll::Pending } else { Poll::Ready(()) }).await
    }

    /// Calls `visit` on `0..length` a batch at a time, at one unit of effort for each number.
    pub async fn pass(&self, length: usize, mut visit: impl FnMut(Range<usize>)) {
        for batch in batches(length) {
            visit(batch.clone());
            self.spend(batch.len()).await;
        }
    }

    /// `vec![value; length]`, which is a pass of its own unless the value is zero.
    pub async fn filled<T: Clone>(&self, value: T, length: usize) -> Vec<T> {
        let mut items = Vec::with_capacity(length);
        for batch in batches(length) {
            items.resize(batch.end, value.clone());
            self.spend(batch.len() / 8).await;
        }
        items
    }

    pub fn report(&self, activity: Activity) {
        self.report_progress(Progress { activity, fraction: None });
    }

    /// `fraction` is how much of the activity is over, from 0 to 1.
    pub fn report_fraction(&self, activity: Activity, fraction: f32) {
        self.report_progress(Progress { activity, fraction: Some(fraction) });
    }

    pub fn report_progress(&self, progress: Progress) {
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
    }

    pub(super) fn reported(&self) -> Option<Progress> {
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn allow(&self, effort: Effort) {
        self.0.pause_at.store(self.spent().saturating_add(effort), Relaxed);
    }

    pub(super) fn left(&self) -> Effort {
        self.0.pause_at.load(Relaxed).saturating_sub(self.spent())
    }
}
