//! Meeting pins: by an opening if they are early, by belief propagation if they are many, by
//! routes that grow and trade squares, and by reasoning about steps for the exact search.

mod assignment;
mod many;
mod opening;
mod reshape;
mod survey;

pub(super) use assignment::{Move, PinnedCell, StepAssignment, Tip};
pub(super) use many::{are_many, believe};
pub(super) use opening::{LONG_SPIRAL, are_early, opening};
pub(super) use reshape::{reshape, trade};
pub(super) use survey::Survey;
