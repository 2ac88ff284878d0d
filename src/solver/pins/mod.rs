//! Meeting pins: by an opening if they are early, by belief propagation if they are many, by
//! reshaping a tour until they fit, and by reasoning about steps for the exact search.

mod assignment;
mod many;
mod mend;
mod opening;
mod reshape;
mod route;
mod survey;

pub(super) use assignment::{Move, PinnedCell, StepAssignment, Tip};
pub(super) use many::{are_many, believe};
pub(super) use mend::mend;
pub(super) use opening::{are_early, opening};
pub(super) use survey::Survey;
