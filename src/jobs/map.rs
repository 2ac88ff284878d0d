//! How a textbook method fares from every start.

use crate::drawing::Grade;
use crate::model::Problem;
use crate::textbook::{Method, StartFate, start_fate};

/// In reading order.
pub(super) fn grades(
    problem: &Problem,
    method: Method,
    most_placements: u32,
) -> impl Iterator<Item = Grade> {
    let size = problem.size();
    (0..size.area()).map(move |index| {
        match start_fate(problem, method, size.square(index), most_placements.into()) {
            StartFate::Straight => Grade::Straight,
            StartFate::Backtracked(backtracks) => Grade::of_backtracks(backtracks),
            StartFate::GaveUp => Grade::GaveUp,
            StartFate::Impossible => Grade::Impossible,
        }
    })
}
