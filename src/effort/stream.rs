//! A task that hands things out while it runs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Effort, Meter, Progress, Task};

/// Where the work of a [`Stream`] leaves what it finds.
pub(crate) struct Finds<T>(Arc<Mutex<VecDeque<T>>>);

impl<T> Clone for Finds<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Finds<T> {
    pub fn push(&self, find: T) {
        self.queue().push_back(find);
    }

    fn queue(&self) -> MutexGuard<'_, VecDeque<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A [`Task`], what it has found that is not yet taken, and its result once it has one.
pub(crate) struct Stream<T, R = ()> {
    task: Task<'static, R>,
    finds: Finds<T>,
    result: Option<R>,
}

impl<T, R> Stream<T, R> {
    pub fn new<F>(work: impl FnOnce(Finds<T>, Meter) -> F) -> Self
    where
        F: Future<Output = R> + Send + Sync + 'static,
    {
        let finds = Finds(Arc::default());
        Self { task: Task::new(|meter| work(finds.clone(), meter)), finds, result: None }
    }

    /// Works up to the first pause after `effort`, unless the work is over.
    pub fn advance_by(&mut self, effort: Effort) {
        if self.result.is_none() {
            self.result = self.task.advance_by(effort);
        }
    }

    /// The oldest find that is not yet taken.
    pub fn take(&mut self) -> Option<T> {
        self.finds.queue().pop_front()
    }

    pub fn result(&self) -> Option<&R> {
        self.result.as_ref()
    }

    pub fn effort(&self) -> Effort {
        self.task.effort()
    }

    pub fn progress(&self) -> Progress {
        self.task.progress()
    }
}
