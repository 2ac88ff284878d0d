//! What Undo and Redo keep of a change that is more than a move.

use crate::state::play::progress::GameRecord;
use crate::state::play::saves::GameId;

/// The game on the other side of a larger change.
pub(super) struct Checkpoint {
    pub record: GameRecord,
    pub id: Option<GameId>,
    /// How many steps the game on this side has at the change.
    pub steps: u32,
}
