//! The moves of a game: the first square, the number of leaps, and the leaps.

use super::digits::{Reader, Writer};
use crate::model::{Board, Index, Size, check_path};

pub const FORM: &str = "g";

/// `moves` is a legal path. An empty one has no digits.
pub fn encode(moves: &[Index], size: Size) -> String {
    let mut code = Writer::default();
    if let Some(&first) = moves.first() {
        code.number(first, size);
        code.number(moves.len() as u32 - 1, size);
        code.leaps(moves, size);
    }
    FORM.to_owned() + &code.finish()
}

pub fn decode(code: &str, board: &Board) -> Option<Vec<Index>> {
    let (mut code, size) = (Reader::new(code.strip_prefix(FORM)?), board.size());
    if code.is_at_end() {
        return Some(Vec::new());
    }
    let (first, count) = (code.number(size)?, code.number(size)?);
    code.last_leaps(first, count, size).filter(|moves| check_path(board, moves).is_ok())
}
