//! The reference walk, which the solver and links share. Links store a tour as its differences from
//! this walk, so its output can never change. `tests.rs` has a plain version to compare it to.

mod degree_grid;
mod draft;
mod pole;
#[cfg(test)]
mod tests;
mod walker;

use crate::effort::at_once;
use crate::model::{Index, Problem, Square};
pub(crate) use degree_grid::DegreeGrid;
pub(super) use draft::{Draft, MOST_JUMPS};
pub(super) use pole::is_pole_enough;
pub(crate) use pole::variant_pole;
use walker::LOOK_BACK;
pub(super) use walker::Walk;

/// Every square of the board once, in the order walked, jumps included. Only the board, the start,
/// the end and "closed" count: pins and the variant do not.
///
/// A square is *free* if it is on the board, not a hole and not yet taken. Its *exits* are the
/// free squares one leap from it. From row `r` and column `c`, the *outwardness* of a leap is
/// `(2r + 1 - height) * leap.rows + (2c + 1 - width) * leap.columns`: the greater it is, the
/// farther from the centre the leap lands. Remaining ties go to the first leap in `LEAPS`.
///
/// 1. Take the start.
/// 2. **The way home.** If there is an end other than the start, take it and stand on it.
///    Otherwise, if the tour is closed, stand on the start. Otherwise skip this step. Then, for as
///    long as possible: take the first exit that has exactly one exit of its own; failing that,
///    the exit of least outwardness, provided that this is below -5, which means that it lands
///    nearer the centre.
/// 3. **The walk.** From the start, and for as long as any square is free, take the *best* exit:
///    the one with the fewest exits of its own, and of those the greatest outwardness. At a dead
///    end, jump: look at the squares 2, 4, …, 64 places back in the walk (the start included), and
///    take the best exit of the first that has any. If none has, take the first free square in
///    reading order.
///
/// The result is the start, the squares of step 3, and then those of step 2 in reverse.
///
/// A `pole`, which is a square of the rectangle, takes the place of the centre. With the pole in row
/// `p` and column `q`, outwardness is `2(r - p) * leap.rows + 2(c - q) * leap.columns`.
///
/// The walk may take over a beginning: step 1 then takes `moves`, the first of which is the start,
/// and step 3 goes on from them.
pub(crate) fn reference_walk_after(
    problem: &Problem,
    moves: &[Index],
    pole: Option<Square>,
) -> Vec<Index> {
    at_once(async |meter| Draft::walk(problem, moves, pole, meter).await.path)
}

/// The walk from the start alone.
#[cfg(test)]
pub(crate) fn reference_walk_about(problem: &Problem, pole: Option<Square>) -> Vec<Index> {
    reference_walk_after(problem, &[problem.size().index(problem.start())], pole)
}

/// The walk about the centre.
#[cfg(test)]
pub(crate) fn reference_walk(problem: &Problem) -> Vec<Index> {
    reference_walk_about(problem, None)
}

/// Gives `take` the squares of [`reference_walk_after`] a piece at a time, and keeps none.
pub(crate) fn reference_walk_in_pieces(
    problem: &Problem,
    moves: &[Index],
    pole: Option<Square>,
    take: &mut dyn FnMut(&[Index]),
) {
    const PIECE: usize = 1 << 16;
    let mut recent = moves.to_vec();
    let mut walk = at_once(async |meter| Walk::new(problem, &recent, pole, meter).await);
    take(&recent);
    while walk.left > 0 {
        recent.drain(..recent.len().saturating_sub(LOOK_BACK + 1));
        let made = recent.len();
        recent.resize(made + walk.left.min(PIECE), 0);
        walk.extend(&mut recent, made, |_| {});
        take(&recent[made..]);
    }
    take(&walk.home);
}
