//! The Watch tab's work: the map of starts, and where a search was doomed.

use super::reporter::JobClock;
use crate::model::{Index, Problem};
use crate::solver::DeadEndSearch;
use crate::textbook::{Grade, Method, MoveOrder, Prospect};

/// A search that is running has moved on by then, and has a newer path to ask about.
const PROSPECT_MILLISECONDS: f64 = 10_000.0;

/// In reading order.
pub(super) fn grades(
    problem: &Problem,
    way: (Method, MoveOrder),
    most_placements: u32,
) -> impl Iterator<Item = Grade> {
    let size = problem.size();
    let grade =
        move |index| Grade::of_start(problem, way, size.square(index), most_placements.into());
    (0..size.area()).map(grade)
}

pub(super) fn prospect(problem: Problem, path: Vec<Index>, clock: &mut impl JobClock) -> Prospect {
    let outlook = clock.drive(&mut DeadEndSearch::new(problem, path), PROSPECT_MILLISECONDS);
    outlook.map_or(Prospect::Unknown, Prospect::from)
}
