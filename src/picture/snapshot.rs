//! A scene that owns its parts, so that it can be sent to a worker.

use super::Design;
use crate::drawing::{Appearance, Colouring, Mark, Point, Pose, Scene};
use crate::model::{Board, PathView};
use crate::textbook::Grade;

/// All that is on the board but the path, which is large and travels beside it.
///
/// What only serves the pointer is left out: the corners on possible starts, and the knight of a
/// finished tour.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Picture {
    pub board: Board,
    pub appearance: Appearance,
    pub design: Design,
    /// Kept, because a part of a tour does not tell how its colours repeat.
    pub(super) colouring: Colouring,
    step_numbers: Option<Vec<u32>>,
    may_have_faults: bool,
    has_knight: bool,
    closes: bool,
    marks: Vec<Mark>,
    grades: Vec<Grade>,
}

impl Picture {
    /// Its path is `scene.path.squares`.
    pub fn of(scene: &Scene) -> Self {
        Self {
            board: scene.board.clone(),
            appearance: scene.appearance,
            design: Design::default(),
            colouring: Colouring::of(scene),
            step_numbers: scene.step_numbers.map(<[u32]>::to_vec),
            may_have_faults: scene.may_have_faults,
            has_knight: scene.knight.is_some() && scene.pose != Pose::Aside,
            closes: scene.closes,
            marks: scene.marks.clone(),
            grades: scene.grades.to_vec(),
        }
    }

    pub fn with(self, design: Design) -> Self {
        Self { design, ..self }
    }

    pub fn scene<'a>(&'a self, path: PathView<'a>) -> Scene<'a> {
        let last = path.squares.last().filter(|_| self.has_knight);
        Scene {
            appearance: self.appearance,
            path,
            step_numbers: self.step_numbers.as_deref(),
            may_have_faults: self.may_have_faults,
            knight: last.map(|&last| Point::middle_of(self.board.size(), last)),
            closes: self.closes && !path.squares.is_empty(),
            marks: self.marks.clone(),
            grades: &self.grades,
            ..Scene::new(&self.board)
        }
    }
}
