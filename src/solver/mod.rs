//! Finding tours, and proving that there are none.

mod attempt;
mod count;
mod cover;
mod driver;
mod exact;
mod field;
mod fix;
mod grid;
mod hunt;
mod mend;
mod pins;
mod position;
mod proof;
mod puzzle;
pub(crate) mod random;
#[cfg(test)]
pub(crate) mod samples;
mod shape;
mod splice;
mod textbook;
mod variant;
mod walk;

pub use count::{Count, CountError, Counter};
pub use driver::{Progress, Solver, solve};
pub(crate) use fix::nearest_fix;
pub(crate) use proof::Starts;
pub use proof::refute;
pub(crate) use puzzle::{Level, puzzle};
pub(crate) use shape::Shape;
pub(crate) use textbook::{CandidateState, StartFate, start_fate};
pub use textbook::{Method, Search, Ties};
pub(crate) use walk::reference_walk;
