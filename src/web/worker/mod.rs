//! Workers: the page's end, the inside, and the messages between them.

mod inside;
mod pool;
mod wire;

pub use inside::{work, work_on_files, work_on_first_tour};
pub use pool::{Pool, WorkerEvent};
