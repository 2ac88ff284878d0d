//! Work that is counted, and that can stop and go on.
//!
//! A long computation is an `async fn` that tells a [`Meter`] what it has done. Nothing waits and
//! there is no runtime: `await` only marks where a [`Task`] may pause, so that an algorithm reads
//! from top to bottom and yet runs in slices. Where the pauses fall never changes a result.

use std::future::poll_fn;
use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::pin::{Pin, pin};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

/// Work done, in units of about one visit to a square. It stands in for a clock.
pub(super) type Effort = u64;

/// What is being done, and how much of it is over if that is known.
pub(super) type Activity = (&'static str, Option<f32>);

/// How many squares a pass over the board visits between two chances to pause.
pub(super) const BATCH: usize = 1 << 15;

/// `0..length` in batches.
pub(super) fn batches(length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(BATCH).map(move |first| first..length.min(first + BATCH))
}

/// Does work to its end without a pause.
pub(super) fn at_once<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    meter.0.pause_at.store(Effort::MAX, Relaxed);
    let mut work = pin!(work(&meter));
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Counts the work of one [`Task`]. Its clones share the count.
#[derive(Clone, Default)]
pub(super) struct Meter(Arc<Readings>);

/// One thread uses these at a time. They are atomic so that a solver can move between threads.
#[derive(Default)]
struct Readings {
    spent: AtomicU64,
    pause_at: AtomicU64,
    activity: Mutex<Activity>,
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

    /// Gives another task about `effort` more, at this one's expense.
    pub async fn run<T>(&self, task: &mut Task<'_, T>, effort: Effort) -> Option<T> {
        let goal = task.effort().saturating_add(effort);
        while task.effort() < goal {
            let before = task.effort();
            let result = task.advance_by(self.left().clamp(1, goal - before));
            self.add((task.effort() - before) as usize);
            if result.is_some() {
                return result;
            }
            if let activity @ (name, _) = task.activity()
                && !name.is_empty()
            {
                self.report(activity);
            }
            self.spend(0).await;
        }
        None
    }

    pub fn report(&self, activity: Activity) {
        *self.0.activity.lock().unwrap_or_else(PoisonError::into_inner) = activity;
    }

    fn left(&self) -> Effort {
        self.0.pause_at.load(Relaxed).saturating_sub(self.spent())
    }
}

/// A computation that runs only when it is told to, for as long as it is told to.
pub(super) struct Task<'a, T> {
    meter: Meter,
    work: AssertUnwindSafe<Pin<Box<dyn Future<Output = T> + Send + Sync + 'a>>>,
}

impl<'a, T> Task<'a, T> {
    pub fn new<F>(work: impl FnOnce(Meter) -> F) -> Self
    where
        F: Future<Output = T> + Send + Sync + 'a,
    {
        let meter = Meter::default();
        Self { work: AssertUnwindSafe(Box::pin(work(meter.clone()))), meter }
    }

    /// Works up to the first pause after `effort`. It must not be called again after a result.
    pub fn advance_by(&mut self, effort: Effort) -> Option<T> {
        self.meter.0.pause_at.store(self.effort().saturating_add(effort), Relaxed);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn effort(&self) -> Effort {
        self.meter.spent()
    }

    pub fn activity(&self) -> Activity {
        *self.meter.0.activity.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
