//! Finding tours, and proving that there are none.

mod count;
mod driver;
mod grid;
mod puzzle;
pub(crate) mod random;
#[cfg(test)]
pub(crate) mod samples;
mod textbook;
mod walk;

pub use count::{Count, CountError, Counter};
pub(crate) use driver::{Fix, Shape, Starts, nearest_fix};
pub use driver::{Progress, Solver, refute, solve};
pub(crate) use puzzle::{Level, puzzle};
pub(crate) use textbook::{Candidate, CandidateState, StartFate, start_fate};
pub use textbook::{Method, Search, Ties};
pub(crate) use walk::reference_walk;
