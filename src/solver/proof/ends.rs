//! Where a tour must start or end, whatever its start.

use crate::model::{Board, Index, Square};

/// Those of `suspects` of one colour among which every tour has an end, if that can be shown.
///
/// A square that is not an end needs two moves, and a neighbour takes part in two at most. So if the
/// neighbours cannot give each of these squares two, one of them is an end.
pub fn squares_with_an_end(board: &Board, suspects: &[Square]) -> Option<Vec<Square>> {
    let of_colour = |is_dark| {
        let mut squares = suspects.to_vec();
        squares.retain(|square| square.is_dark() == is_dark);
        squares.sort_unstable();
        squares.dedup();
        squares
    };
    let is_short = |squares: &Vec<Square>| {
        let neighbours = squares.iter().flat_map(|&at| board.neighbours(board.size().index(at)));
        let mut neighbours: Vec<Index> = neighbours.collect();
        neighbours.sort_unstable();
        let offered: usize = neighbours.chunk_by(Index::eq).map(|moves| moves.len().min(2)).sum();
        offered < 2 * squares.len()
    };
    [true, false].map(of_colour).into_iter().filter(is_short).min_by_key(Vec::len)
}
