//! What a puzzle puts on the board, and on paper.

use super::PuzzlePlay;
use crate::drawing::{Appearance, MarkKind, Scene};
use crate::model::{Message, Path, Worded, message};
use crate::state::play::pictures::blank;
use crate::state::share::Sheet;

impl PuzzlePlay {
    pub(in crate::state::play) fn scene(&self) -> Scene<'_> {
        let mut scene = blank(self.attempt.puzzle().problem());
        scene.lay_numbers(self.numbers.squares.view(), &self.numbers.steps);
        if self.attempt.is_solved() {
            return scene;
        }
        scene.mark(MarkKind::Selected, self.pen.on.square, None);
        let mut targets = self.pen.targets(self.position());
        if let Some(hint) = &self.hint {
            let kind = if hint.is_mistake() { MarkKind::Fault } else { MarkKind::Hint };
            scene.mark(kind, hint.subject().square, None);
            hint.rests_on().iter().for_each(|square| scene.mark(MarkKind::Evidence, square, None));
            // The hint's own marks are enough, until the player turns to another number.
            if hint.is_mistake() || hint.loose_end() == self.pen.loose_end(self.position()) {
                targets = Default::default();
            }
        }
        targets.iter().for_each(|square| scene.mark(MarkKind::Move, square, None));
        scene
    }

    /// The blank puzzle with its rule, and the answer on a page of its own.
    pub(in crate::state::play) fn sheets(&self, appearance: Appearance) -> Option<Vec<Sheet>> {
        let puzzle = self.attempt.puzzle();
        let solution =
            Path::new(puzzle.problem().board(), puzzle.solution().path().to_vec()).ok()?;
        let blank = Scene { appearance, ..blank(self.attempt.puzzle().problem()) };
        let mut answer = blank.clone();
        answer.path = solution.view();
        let (title, rules) = (puzzle.name(), message!("puzzle-rules", rule = puzzle.rule()));
        Some(vec![
            Sheet::new(title.message(), rules).with(Message::nothing(), &blank),
            Sheet::new(message!("puzzle-answer", title), Message::nothing())
                .with(Message::nothing(), &answer),
        ])
    }
}
