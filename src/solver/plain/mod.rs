//! The solver for a question's board, start, end and pins. It ignores symmetry and style.

mod any_start;
mod path_search;
mod pinned;
mod pipeline;
mod rectangle;
#[cfg(test)]
mod tests;
mod variant;

use super::position::Position;
use crate::effort::{Meter, Task};
use crate::model::{Index, Parts, Problem};
pub(super) use pipeline::Finding;
use pipeline::Variation;
pub(crate) use rectangle::RectangleQuestion;

/// A tour that begins with `moves`, which are legal and may be none. Moves leave the variant
/// unused. The tour has not had the final check.
pub(super) async fn solve(problem: Problem, moves: Vec<Index>, meter: &Meter) -> Finding {
    // `Position` holds the conditions that are met here, and `Solver` adds the symmetry and style.
    let Parts { start, board: _, end: _, closed: _, pins: _, variant: _, symmetry: _, style: _ } =
        problem.parts();
    if !moves.is_empty() {
        pinned::finish(&Position::after(problem, moves), Variation::default(), meter).await
    } else if start.or(problem.pinned_start()).is_some() {
        variant::tour_from_start(problem, meter).await
    } else {
        any_start::tour_from_any_start(&problem, meter).await
    }
}

/// The same as [`solve`], for a caller that may give up on it.
pub(super) fn task(problem: Problem, moves: Vec<Index>) -> Task<'static, Finding> {
    Task::new(|meter| async move { solve(problem, moves, &meter).await })
}
