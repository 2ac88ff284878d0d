//! How far a game has got, as plain data: what is played on, undone to and saved.

mod attempt;
mod credit;
mod record;

pub(crate) use attempt::{Attempt, Cost, PuzzleEdit};
pub(crate) use credit::Credit;
pub(crate) use record::{GameRecord, plain_rules};

/// A game of either kind.
#[derive(Clone, Debug)]
pub(crate) enum GameState {
    Free(GameRecord),
    Puzzle(Box<Attempt>),
}

impl GameState {
    /// Whether every move of the other can be reached in this one, by Undo and Redo.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Free(one), Self::Free(other)) => {
                one.moves.starts_with(&other.moves) && one.rules == other.rules
            }
            (Self::Puzzle(one), Self::Puzzle(other)) => {
                one.history().0.starts_with(other.history().0) && one.puzzle() == other.puzzle()
            }
            _ => false,
        }
    }
}
