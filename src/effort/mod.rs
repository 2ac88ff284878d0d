//! Work that is counted, and that can stop and go on.
//!
//! A long computation is an `async fn` that tells a [`Meter`] what it has done. Nothing waits and
//! there is no runtime: `await` only marks where a [`Task`] may pause, so that an algorithm reads
//! from top to bottom and yet runs in slices. Where the pauses fall never changes a result.

mod meter;
mod progress;
mod stream;
mod task;
mod work;

pub(crate) use meter::{BATCH, Effort, Meter, batches};
pub(crate) use progress::Activity;
pub use progress::Progress;
pub(crate) use stream::{Finds, Stream};
pub(crate) use task::{SLICE, Task, at_once};
pub(crate) use work::{Work, WorkStatus};
