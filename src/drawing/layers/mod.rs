//! A scene as figures, a layer at a time.

mod border;
mod ground;
mod knight;
mod marks;
mod numbers;
mod path;

pub(crate) use border::hole_runs;
pub(crate) use ground::grade_sample;
pub(crate) use knight::knight;
pub(crate) use marks::mark_sample;

use super::{Detail, Figure, Scene, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Squares, holes, and what is known of each square as a start.
    Ground,
    Path,
    /// The part of a move that the knight has made so far.
    Leap,
    Marks,
    Numbers,
    Knight,
}

impl Layer {
    /// From the bottom up.
    pub const ALL: [Self; 6] =
        [Self::Ground, Self::Path, Self::Leap, Self::Marks, Self::Numbers, Self::Knight];

    /// Its `data-layer` in SVG.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Path => "path",
            Self::Leap => "leap",
            Self::Marks => "marks",
            Self::Numbers => "numbers",
            Self::Knight => "knight",
        }
    }

    /// At least the part of the layer that lies in the window. The path's figures are made as
    /// they are taken, so a file of any size can be written in little memory.
    pub fn figures<'a>(
        self,
        scene: &'a Scene,
        detail: &'a Detail,
        window: &Window,
    ) -> Box<dyn Iterator<Item = Figure> + 'a> {
        let figures = match self {
            Self::Path => return path::path(scene, detail, window),
            Self::Ground => ground::ground(scene, detail, window),
            Self::Marks => marks::marks(scene, detail, window),
            Self::Numbers => numbers::numbers(scene, detail, window),
            Self::Leap => knight::leap(scene, detail).into_iter().collect(),
            Self::Knight => knight::placed(scene, detail).into_iter().collect(),
        };
        Box::new(figures.into_iter().filter(|figure| !figure.is_empty()))
    }
}
