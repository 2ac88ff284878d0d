//! A computation that runs only when it is told to, for as long as it is told to.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use super::meter::{Effort, Meter};
use super::progress::Progress;
use super::work::{Work, WorkStatus};

/// A slice ends once it has taken this much effort: some milliseconds.
pub(crate) const SLICE: Effort = 400_000;

/// Does work to its end without a pause.
pub(crate) fn at_once<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    meter.allow(Effort::MAX);
    let mut work = pin!(work(&meter));
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// An `async fn` and its meter. It must not be advanced again after its result.
pub(crate) struct Task<'a, T> {
    meter: Meter,
    work: Pin<Box<dyn Future<Output = T> + Send + Sync + 'a>>,
}

impl<'a, T> Task<'a, T> {
    pub fn new<F>(work: impl FnOnce(Meter) -> F) -> Self
    where
        F: Future<Output = T> + Send + Sync + 'a,
    {
        let meter = Meter::default();
        Self { work: Box::pin(work(meter.clone())), meter }
    }

    /// Does one slice.
    pub fn advance(&mut self) -> Option<T> {
        self.advance_by(SLICE)
    }

    /// Works up to the first pause after `effort`.
    pub fn advance_by(&mut self, effort: Effort) -> Option<T> {
        self.meter.allow(effort);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn effort(&self) -> Effort {
        self.meter.spent()
    }

    pub fn progress(&self) -> Progress {
        self.meter.reported().unwrap_or_default()
    }
}

impl<T> Work for Task<'_, T> {
    type Result = T;

    fn slice(&mut self) -> Option<T> {
        self.advance()
    }

    fn status(&self) -> Option<WorkStatus> {
        Some(self.progress().into())
    }
}

impl Meter {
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
            if let Some(progress) = task.meter.reported() {
                self.report_progress(progress);
            }
            self.spend(0).await;
        }
        None
    }
}
