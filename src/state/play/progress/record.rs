//! A game of free play, without its table of squares, which is as large as the board.

use super::credit::Credit;
use crate::model::{Index, Problem, Style};

#[derive(Clone, Debug)]
pub(crate) struct GameRecord {
    pub rules: Problem,
    /// A legal path. It includes the moves that can be redone.
    pub moves: Vec<Index>,
    /// How many of the moves are on the board.
    pub steps: u32,
    pub credit: Credit,
}

impl GameRecord {
    /// A game whose moves so far were made elsewhere.
    pub fn given(question: Problem, moves: Vec<Index>) -> Self {
        let steps = moves.len() as u32;
        let credit = Credit { given: steps, ..Credit::default() };
        Self { rules: plain_rules(question), moves, steps, credit }
    }

    /// A game from storage, unless its parts disagree.
    pub fn read(question: Problem, moves: Vec<Index>, steps: u32, credit: Credit) -> Option<Self> {
        let is_sound = steps as usize <= moves.len();
        is_sound.then(|| Self { rules: plain_rules(question), moves, steps, credit })
    }

    pub fn is_finished(&self) -> bool {
        self.steps == self.rules.board().square_count() || self.credit.reached == Some(self.steps)
    }
}

/// The parts of a question that bind a player. The start is only the first move.
pub(crate) fn plain_rules(question: Problem) -> Problem {
    question.with_any_start().with_symmetry(None).with_style(Style::default()).with_variant(0)
}
