//! Finding tours, and proving that there are none.

mod driver;
mod grid;
pub(crate) mod random;
mod walk;

pub(crate) use driver::{Fix, Shape, Starts, nearest_fix};
pub use driver::{Progress, Solver, refute, solve};
pub(crate) use walk::reference_walk;
