//! The numbers of a puzzle: how many clues it has, the clues, and what the player has written.

use super::digits::{Reader, Writer};
use crate::model::{Board, Pin, Size};

pub const FORM: &str = "c";
const LARGEST_AREA: u32 = 64;

pub fn encode(clues: &[Pin], entries: &[Pin], size: Size) -> String {
    let mut code = Writer::default();
    code.length(clues.len() as u32);
    for pin in clues.iter().chain(entries) {
        code.number(pin.step() - 1, size);
        code.number(size.index(pin.square()), size);
    }
    FORM.to_owned() + &code.finish()
}

/// The clues and the entries, each by step. No two have the same step or the same square.
pub fn decode(code: &str, board: &Board) -> Option<(Vec<Pin>, Vec<Pin>)> {
    let (mut code, size) = (Reader::new(code.strip_prefix(FORM)?), board.size());
    let clue_count = code.length(size.area() + 1).filter(|_| size.area() <= LARGEST_AREA)?;
    let mut pins: Vec<Pin> = Vec::new();
    while !code.is_at_end() {
        let (step, square) = (code.number(size)? + 1, size.square(code.number(size)?));
        let clashes = pins.iter().any(|pin| pin.step() == step || pin.square() == square);
        if clashes || step > board.square_count() || !board.contains(square) {
            return None;
        }
        pins.push(Pin::new(step, square));
    }
    let (clues, entries) = pins.split_at_checked(clue_count as usize)?;
    (clues.is_sorted() && entries.is_sorted()).then(|| (clues.to_vec(), entries.to_vec()))
}
