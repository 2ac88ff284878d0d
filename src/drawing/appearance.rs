//! The viewer's choices.

use super::Look;
use crate::model::Step;
use crate::words::Wording;

/// How a scene is drawn, on the screen and in a picture. It changes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Appearance {
    /// `None` chooses by the size of the squares.
    pub look: Option<Look>,
    /// How steps are numbered and squares are named.
    pub wording: Wording,
    pub numbers: bool,
    pub path: bool,
    pub dark: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { look: None, wording: Wording::default(), numbers: true, path: true, dark: false }
    }
}

impl Appearance {
    /// The number shown for a step, which is counted from 1.
    pub fn number(self, step: u32) -> u32 {
        self.wording.step(Step(step))
    }
}
