//! The edge of the playable shape.

use std::ops::Range;

use crate::drawing::{Outline, Spot, UNIT, Window};
use crate::model::Board;

/// The columns of each run of holes in one row of the window. The cost follows the runs, however
/// long they are.
pub(crate) fn hole_runs<'a>(
    board: &'a Board,
    window: &Window,
    row: u32,
) -> impl Iterator<Item = Range<u32>> + use<'a> {
    let (holes, span) = (board.hole_indices(), window.row(row));
    let before = |end| holes.partition_point(|&hole| hole < end);
    let (mut holes, row_start) =
        (&holes[before(span.start)..before(span.end)], window.size.index_at(row, 0));
    std::iter::from_fn(move || {
        let first = *holes.first()?;
        // Holes are sorted and distinct, so a run holds all that are as far on as their place.
        let (mut length, mut too_long) = (1, holes.len() + 1);
        while length + 1 < too_long {
            let middle = length.midpoint(too_long);
            if (holes[middle - 1] - first) as usize == middle - 1 {
                length = middle;
            } else {
                too_long = middle;
            }
        }
        holes = &holes[length..];
        Some(first - row_start..first - row_start + length as u32)
    })
}

/// Closed loops round the window's playable squares.
pub(super) fn border(board: &Board, window: &Window) -> Outline {
    // Every corner ends one level edge and one upright edge. Sorted along the rows or down the
    // columns, the corners therefore pair off into those edges.
    let corners = corners(board, window);
    let mut by_column: Vec<usize> = (0..corners.len()).collect();
    by_column.sort_unstable_by_key(|&corner| corners[corner]);
    let mut upright_partner = vec![0; corners.len()];
    for &[upper, lower] in by_column.as_chunks().0 {
        (upright_partner[upper], upright_partner[lower]) = (lower, upper);
    }
    let (mut outline, mut is_drawn) = (Outline::default(), vec![false; corners.len()]);
    for mut corner in 0..corners.len() {
        let mut polygon = Vec::new();
        while !is_drawn[corner] {
            let level_partner = corner ^ 1;
            (is_drawn[corner], is_drawn[level_partner]) = (true, true);
            polygon.extend([corners[corner], corners[level_partner]]);
            corner = upright_partner[level_partner];
        }
        if !polygon.is_empty() {
            outline.add_polygon(&polygon);
        }
    }
    outline
}

/// In reading order: wherever a stretch of squares ends in just one of two neighbouring rows.
fn corners(board: &Board, window: &Window) -> Vec<Spot> {
    let (mut corners, mut above) = (Vec::new(), Vec::new());
    // Without holes, only the top and the bottom have corners.
    let step = if board.hole_indices().is_empty() { window.rows.len().max(1) } else { 1 };
    for row in (window.rows.start..=window.rows.end).step_by(step) {
        let mut below = Vec::new();
        if row < window.rows.end {
            below.extend([window.columns.start, window.columns.end]);
            below.extend(hole_runs(board, window, row).flat_map(|run| [run.start, run.end]));
        }
        above.extend(&below);
        above.sort_unstable();
        let unmatched = above.chunk_by(u32::eq).filter(|ends| ends.len() % 2 == 1);
        corners.extend(unmatched.map(|ends| (ends[0] as i32 * UNIT, row as i32 * UNIT)));
        above = below;
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Size;

    fn board(width: u32, height: u32, holes: &[u32]) -> Board {
        Board::from_indices(Size::new(width, height).unwrap(), holes.to_vec()).unwrap()
    }

    #[test]
    fn neighbouring_holes_merge_within_a_row_only() {
        let board = board(6, 2, &[0, 2, 3, 4, 5, 6]);
        let runs: Vec<_> = hole_runs(&board, &Window::whole(board.size()), 0).collect();
        assert_eq!(runs, [0..1, 2..6]);
    }

    #[test]
    fn the_border_goes_round_a_missing_corner_and_an_inner_hole() {
        let board = board(4, 3, &[3, 5]);
        assert_eq!(
            border(&board, &Window::whole(board.size())).to_string(),
            "M0 0l300 0l0 100l100 0l0 200l-400 0zM100 100l100 0l0 100l-100 0z"
        );
    }
}
