//! Whether the copies of a symmetric loop join up into one, and where to change that.

use crate::random::Random;
use crate::solver::frame::{Edge, FramedCover, leaps, pick};
use crate::solver::grid::Cell;

/// Whether one loop through the orbits would be one loop of squares, and not two or four.
///
/// A cell is some number of motions from the cell that stands for its orbit. Along the loop that
/// number must change by an odd amount in all. The sum is the same for any cover that worms reach.
pub(super) fn copies_join_up(cover: &FramedCover) -> bool {
    let is_odd = |cell: Cell| {
        cover.orbit(cell) != cell && cover.orbit(cell) != cover.image(cover.image(cell))
    };
    let changes = |cell: Cell| {
        let linked = leaps(cover.links[cell] & 0x0f).map(|leap| cover.grid.land(cell, leap));
        linked.filter(|&other| is_odd(other) != is_odd(cell)).count()
    };
    cover.copies == 1 || cover.cells().map(changes).sum::<usize>() / cover.copies % 2 == 1
}

/// A link whose cell is among the nearest to its own image.
pub(super) fn central_link(cover: &FramedCover, random: &mut Random) -> Option<Edge> {
    let cell = cover.cells().filter(|&cell| cover.removable(cell) != 0).min_by_key(|&cell| {
        let (here, there) =
            (cover.grid.row_and_column(cell), cover.grid.row_and_column(cover.image(cell)));
        here.0.abs_diff(there.0) + here.1.abs_diff(there.1) + random.below(8)
    })?;
    Some((cell, pick(cover.removable(cell), random)?))
}
