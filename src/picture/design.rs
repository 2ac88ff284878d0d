//! What a user may choose of a picture, beyond what is on the board.

use std::ops::RangeInclusive;

use crate::drawing::{Colour, Palette};

/// The default is light, with the page's own colours, and sizes that suit the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Design {
    pub dark: bool,
    pub background: Option<Colour>,
    /// No background. A GIF always has one.
    pub transparent: bool,
    /// The path's first and last colours. Ink has only the first.
    pub line: Option<[Colour; 2]>,
    /// In percent of a square.
    pub line_width: Option<u32>,
    /// The picture's width on paper. A GIF has none.
    pub millimetres: Option<u32>,
}

impl Design {
    pub const LINE_WIDTHS: RangeInclusive<u32> = 1..=100;
    /// TeX's lengths end at 5,758 mm.
    pub const MILLIMETRES: RangeInclusive<u32> = 10..=5_000;

    /// A background of the user's own decides the theme, so that labels can be read on it.
    pub fn palette(self) -> Palette {
        let background = self.background.filter(|_| !self.transparent);
        let theme = Palette::new(background.map_or(self.dark, Colour::is_dark));
        let palette = Palette { line: self.line, ..theme };
        match background {
            Some(page) => {
                Palette { page, paper: page, hole: page.towards(theme.ink, 12), ..palette }
            }
            None => palette,
        }
    }
}
