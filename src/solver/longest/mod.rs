//! The nearest thing to a tour, for a question that has none.
//! docs/internals/solver.md has the method.

mod asking;
mod blocks;
mod climb;
mod deduce;
mod exact;
mod flow;
mod goal;
mod net;
mod path;
mod pieces;
mod search;
mod task;

pub(crate) use path::Reach;
pub use path::{Longest, LongestPath, longest_path};
pub use task::LongestError;
pub(crate) use task::{LongestSearch, Nearest};
