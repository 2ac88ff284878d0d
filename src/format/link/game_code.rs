//! The moves of a game: the first square, the number of leaps, and the leaps.

use super::digits::{Reader, Writer};
use crate::model::{Board, Index, Size, check_path};

/// `moves` is a legal path of one square or more.
pub(super) fn encode(moves: &[Index], size: Size) -> String {
    let mut code = Writer::default();
    code.number(moves[0], size);
    code.number(moves.len() as u32 - 1, size);
    code.leaps(moves, size);
    code.finish()
}

pub(super) fn decode(code: &str, board: &Board) -> Option<Vec<Index>> {
    let (mut code, size) = (Reader::new(code), board.size());
    let (first, count) = (code.number(size)?, code.number(size)?);
    code.last_leaps(first, count, size).filter(|moves| check_path(board, moves).is_ok())
}
