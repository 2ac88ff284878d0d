//! Finding tours, and proving that there are none.

mod attempt;
mod cover;
mod driver;
mod exact;
mod field;
mod grid;
mod hunt;
mod mend;
mod pins;
mod position;
mod proof;
mod splice;
mod suggestion;
mod variant;
mod walk;

pub use driver::{Progress, Solver, solve};
pub(crate) use proof::Starts;
pub use proof::refute;
pub(crate) use suggestion::nearest_fix;
pub(crate) use walk::reference_walk;
