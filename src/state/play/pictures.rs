//! The small boards of the opening choice.

use super::Play;
use super::progress::GameState;
use crate::drawing::Scene;
use crate::model::{PathView, Problem};
use crate::state::outbox::Clock;

/// A larger board would be a blur, and slow to draw.
const MOST_SQUARES: u32 = 1_024;

impl Play {
    /// Today's puzzle, with its solution once the player has found that.
    pub fn daily_scene(&self, clock: Clock) -> Option<Scene<'_>> {
        let puzzle = self.daily_puzzle(clock)?;
        let mut scene = blank(puzzle.problem());
        if !self.daily_waits(clock) {
            scene.path = PathView { squares: puzzle.solution().path(), steps: &[] };
        }
        Some(scene)
    }
}

impl GameState {
    /// Hands the game's scene to a painter, unless its board is too large.
    pub fn draw<T>(&self, paint: impl FnOnce(Scene) -> T) -> Option<T> {
        match self {
            Self::Free(record) => (record.rules.size().area() <= MOST_SQUARES).then(|| {
                let mut scene = blank(&record.rules);
                scene.lay(PathView { squares: &record.moves[..record.steps as usize], steps: &[] });
                paint(scene)
            }),
            Self::Puzzle(attempt) => {
                let visits = attempt.position().visits().map(|visit| (visit.square, visit.step));
                let (squares, steps): (Vec<_>, Vec<_>) = visits.unzip();
                let mut scene = blank(attempt.puzzle().problem());
                scene.lay_numbers(PathView { squares: &squares, steps: &[] }, &steps);
                Some(paint(scene))
            }
        }
    }
}

/// The board with its clues, or its end and pins.
pub(super) fn blank(rules: &Problem) -> Scene<'_> {
    let mut scene = Scene::new(rules.board());
    scene.mark_conditions(rules, false);
    scene
}
