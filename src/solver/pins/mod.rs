//! Meeting pins: by reasoning about steps, and by reshaping a tour until they fit.

mod reshape;
mod route;
mod survey;
mod timetable;

pub(super) use reshape::Reshaper;
pub(super) use route::route_short_gaps;
pub(super) use survey::Survey;
pub(super) use timetable::{Move, Stop, Timetable, Tip};
