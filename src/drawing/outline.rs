//! SVG path data for the squares and for the tour's line.

use std::fmt::Write;

use super::{Colour, UNIT, Window, centre};
use crate::model::{Board, Index, Size};

fn add_rectangle(data: &mut String, row: u32, column: u32, rows: usize, columns: usize) {
    let (x, y) = (column as i32 * UNIT, row as i32 * UNIT);
    let (width, height) = (columns as i32 * UNIT, rows as i32 * UNIT);
    let _ = write!(data, "M{x} {y}h{width}v{height}h-{width}z");
}

/// Every square of the window.
pub(crate) fn all_squares(window: &Window) -> String {
    let Window { rows, columns, .. } = window;
    let mut data = String::new();
    add_rectangle(&mut data, rows.start, columns.start, rows.len(), columns.len());
    data
}

/// The dark squares under the even-odd fill rule: crossing stripes, far shorter than a box each.
pub(crate) fn dark_squares(window: &Window) -> String {
    let Window { size, rows, columns } = window;
    let mut data = String::new();
    for row in rows.clone().filter(|row| (size.height() - row) % 2 == 1) {
        add_rectangle(&mut data, row, columns.start, 1, columns.len());
    }
    for column in columns.clone().filter(|column| column % 2 == 1) {
        add_rectangle(&mut data, rows.start, column, rows.len(), 1);
    }
    data
}

/// The holes within one row of the window.
pub(crate) fn holes_in_row<'a>(board: &'a Board, window: &Window, row: u32) -> &'a [Index] {
    let (holes, span) = (board.hole_indices(), window.row(row));
    let before = |end: Index| holes.partition_point(|&hole| hole < end);
    &holes[before(span.start)..before(span.end)]
}

pub(crate) fn holes(board: &Board, window: &Window) -> String {
    let mut data = String::new();
    for row in window.rows.clone() {
        for run in holes_in_row(board, window, row).chunk_by(|left, right| left + 1 == *right) {
            add_rectangle(&mut data, row, window.size.row_and_column(run[0]).1, 1, run.len());
        }
    }
    data
}

pub(crate) fn line(size: Size, from: Index, to: Index) -> String {
    let ((x, y), (to_x, to_y)) = (centre(size, from), centre(size, to));
    format!("M{x} {y}L{to_x} {to_y}")
}

/// Moves of one colour.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub data: String,
    pub colour: Colour,
    /// The step that the first move arrives at.
    pub first_step: u32,
    pub moves: u32,
}

/// Browsers repaint a whole path when any of it changes, so a growing line must be in pieces.
const MOST_MOVES_A_STROKE: u32 = 256;
const COLOUR_BANDS: u32 = 64;

/// The moves that arrive at `steps`, which ascend from 2, coloured for a tour of `total` steps.
pub(crate) fn strokes(
    size: Size,
    path: &[Index],
    total: u32,
    steps: impl Iterator<Item = u32>,
) -> impl Iterator<Item = Stroke> {
    let band = move |step: u32| (step - 1).min(total - 1) * COLOUR_BANDS / total;
    let mut steps = steps.peekable();
    std::iter::from_fn(move || {
        let first_step = *steps.peek()?;
        let colour = Colour::along_tour(band(first_step), COLOUR_BANDS - 1);
        let mut stroke = Stroke { data: String::new(), colour, first_step, moves: 0 };
        let mut pen = 0;
        while stroke.moves < MOST_MOVES_A_STROKE
            && let Some(step) = steps.next_if(|&step| band(step) == band(first_step))
        {
            let (x, y) = centre(size, path[step as usize - 2]);
            let (to_x, to_y) = centre(size, path[step as usize - 1]);
            if pen != step - 1 {
                let _ = write!(stroke.data, "M{x} {y}");
            }
            let _ = write!(stroke.data, "l{} {}", to_x - x, to_y - y);
            pen = step;
            stroke.moves += 1;
        }
        Some(stroke)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a1_is_dark_whatever_the_height() {
        let dark = |height| dark_squares(&Window::whole(Size::new(1, height).unwrap()));
        assert_eq!(dark(1), "M0 0h100v100h-100z");
        assert_eq!(dark(2), "M0 100h100v100h-100z");
    }

    #[test]
    fn neighbouring_holes_merge_within_a_row_only() {
        let size = Size::new(3, 2).unwrap();
        let board = Board::from_indices(size, vec![1, 2, 3]).unwrap();
        assert_eq!(holes(&board, &Window::whole(size)), "M100 0h200v100h-200zM0 100h100v100h-100z");
    }

    #[test]
    fn the_pen_lifts_over_moves_that_are_left_out() {
        let path = [0, 10, 20, 30, 47];
        let all: Vec<_> = strokes(Size::CHESSBOARD, &path, 6400, [2, 3, 5].into_iter()).collect();
        assert_eq!(all.len(), 1);
        assert_eq!(all[0].data, "M50 50l200 100l200 100M650 350l100 200");
    }

    #[test]
    fn strokes_are_short_and_cover_every_move() {
        let path: Vec<Index> = (0..250_000).collect();
        let size = Size::new(500, 500).unwrap();
        let moves: Vec<u32> = strokes(size, &path, 250_000, 2..=250_000).map(|s| s.moves).collect();
        assert_eq!(moves.iter().max(), Some(&256));
        assert_eq!(moves.iter().sum::<u32>(), 249_999);
    }
}
