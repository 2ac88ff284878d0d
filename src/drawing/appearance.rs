//! The viewer's choices.

use super::Look;

/// How a scene is drawn, on the screen and in a picture. It changes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Appearance {
    /// `None` chooses by the size of the squares.
    pub look: Option<Look>,
    /// Numbers the start 0 and not 1.
    pub from_zero: bool,
    pub numbers: bool,
    pub path: bool,
    pub dark: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { look: None, from_zero: false, numbers: true, path: true, dark: false }
    }
}

impl Appearance {
    /// The number shown for a step, which is counted from 1.
    pub fn number(self, step: u32) -> u32 {
        step.saturating_sub(self.from_zero.into())
    }
}
