//! Meeting pins: by reasoning about steps, and by reshaping a tour until they fit.

mod assignment;
mod opening;
mod reshape;
mod route;
mod survey;

pub(super) use assignment::{Move, PinnedCell, StepAssignment, Tip};
pub(super) use opening::{are_early, opening};
pub(super) use reshape::Reshaper;
pub(super) use route::route_short_gaps;
pub(super) use survey::Survey;
