//! Finding tours, and proving that there are none.

mod cover;
mod driver;
mod effort;
mod exact;
mod grid;
mod pins;
mod plain;
mod position;
mod proof;
mod repair;
mod suggestion;
mod walk;

pub use driver::{Progress, Solver, solve};
pub(crate) use proof::Starts;
pub use proof::refute;
pub(crate) use suggestion::*;
pub(crate) use walk::{reference_walk, reference_walk_about, variant_pole};
