//! The same question on a board of another size.

use crate::model::{Board, Problem, Shape, Size, Square};
use crate::solver::Starts;

/// The ready-made shape that the board is, with no other hole.
pub(super) fn shape_of(board: &Board) -> Option<Shape> {
    let is_it = |&shape: &Shape| fitted(shape, board.size()).as_ref() == Some(board);
    Shape::ALL.into_iter().filter(|_| board.holes().len() > 0).find(is_it)
}

/// The shape in the middle of a board of exactly this size, if there is room for it.
pub(super) fn fitted(shape: Shape, size: Size) -> Option<Board> {
    let cut = shape.problem(size).board().clone();
    let inner = cut.size();
    let top = size.height().checked_sub(inner.height())? / 2;
    let left = size.width().checked_sub(inner.width())? / 2;
    if inner == size {
        return Some(cut);
    }
    let mut inner_holes = cut.hole_indices().iter().copied().peekable();
    let holes = (0..size.area()).filter(|&index| {
        let (row, column) = size.row_and_column(index);
        let (row, column) = (row.wrapping_sub(top), column.wrapping_sub(left));
        let is_outside = row >= inner.height() || column >= inner.width();
        is_outside || inner_holes.next_if_eq(&inner.index_at(row, column)).is_some()
    });
    Board::from_indices(size, holes.collect()).ok()
}

/// Squares keep their names.
pub(super) fn cropped(board: &Board, size: Size) -> Board {
    let holes = board.holes().filter(|&hole| size.contains(hole));
    Board::new(size).with_holes(holes).unwrap_or(Board::new(size))
}

/// Frees a start that only the new size has ruled out.
pub(super) fn with_working_start(question: Problem) -> Problem {
    let is_ruled_out = |start| first_working_start(&question) != start;
    if question.chosen_start().is_some_and(is_ruled_out) {
        question.with_any_start()
    } else {
        question
    }
}

/// The question's own start, unless that is ruled out and one near the top left is not.
pub(crate) fn first_working_start(question: &Problem) -> Square {
    const MOST_TRIED: u32 = 50_000;
    let (starts, size) = (Starts::new(question), question.size());
    let others = (0..size.area().min(MOST_TRIED)).map(|index| size.square(index));
    let mut squares = std::iter::once(question.start()).chain(others);
    squares.find(|&square| starts.allows(square)).unwrap_or(question.start())
}
