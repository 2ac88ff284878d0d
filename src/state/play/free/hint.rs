//! A hinted move in free play, and a reason for it that a person could have found.

use super::game::Game;
use crate::model::{Index, Message, Step, message};

pub(super) struct MoveHint {
    pub square: Index,
    /// The other square that the reason speaks of.
    pub evidence: Option<Index>,
    pub reason: Option<Message>,
}

/// The legal moves that have a reason: those with the fewest exits, short of none.
pub(super) fn promising_moves(game: &Game) -> Vec<Index> {
    let mut moves = game.legal_moves();
    if moves.iter().any(|&to| game.exits(to).next().is_some()) {
        moves.retain(|&to| game.exits(to).next().is_some());
    }
    let fewest = moves.iter().map(|&to| game.onward_moves(to)).min();
    moves.retain(|&to| Some(game.onward_moves(to)) == fewest);
    moves
}

impl MoveHint {
    pub fn new(game: &Game, index: Index) -> Self {
        let (rules, size) = (game.rules(), game.rules().size());
        let (square, step) = (size.square(index), game.steps() + 1);
        let (exits, promising) = (game.onward_moves(index), promising_moves(game));
        let (row, column) = size.row_and_column(index);
        let is_corner =
            [0, size.height() - 1].contains(&row) && [0, size.width() - 1].contains(&column);
        let is_pinned = rules.required_steps().any(|pin| pin.step() == step);
        let mut evidence = None;
        let reason = if is_pinned {
            Some(message!("coach-pinned", step = Step(step), square))
        } else if step == 1 {
            (rules.board().neighbours(index).count() == 2)
                .then(|| message!("coach-corner-start", square))
        } else if game.legal_moves().len() == 1 {
            Some(message!("coach-only-move"))
        } else if let (1, Some(exit)) = (exits, game.exits(index).next()) {
            evidence = Some(exit);
            Some(message!("coach-last-way", is_corner, square, exit = size.square(exit)))
        } else if exits > 0 && game.legal_moves().iter().all(|&to| game.onward_moves(to) >= exits) {
            Some(message!("coach-fewest-exits", square, exits, is_tied = promising.len() > 1))
        } else {
            None
        };
        Self { square: index, evidence, reason }
    }
}
