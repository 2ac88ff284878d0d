//! The forms in which the board can be taken away.

use crate::jobs::TextKind;
use crate::picture::PictureFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Link,
    Embed,
    Picture(PictureFormat),
    Text(TextKind),
}

impl Format {
    pub const ALL: [Self; 11] = [
        Self::Link,
        Self::Embed,
        Self::Picture(PictureFormat::Png),
        Self::Picture(PictureFormat::Gif),
        Self::Picture(PictureFormat::Svg),
        Self::Picture(PictureFormat::AnimatedSvg),
        Self::Picture(PictureFormat::Tikz),
        Self::Text(TextKind::Grid),
        Self::Text(TextKind::Moves),
        Self::Text(TextKind::Csv),
        Self::Text(TextKind::Json),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Link => "Link",
            Self::Embed => "Embed code",
            Self::Picture(PictureFormat::Png) => "PNG",
            Self::Picture(PictureFormat::Gif) => "GIF",
            Self::Picture(PictureFormat::Svg) => "SVG",
            Self::Picture(PictureFormat::AnimatedSvg) => "Animated SVG",
            Self::Picture(PictureFormat::Tikz) => "TikZ",
            Self::Text(TextKind::Grid) => "Number grid",
            Self::Text(TextKind::Moves) => "Move list",
            Self::Text(TextKind::Csv) => "CSV",
            Self::Text(TextKind::Json) => "JSON",
        }
    }

    /// What it is good for, in a line.
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Link => "Shows exactly this board, for good.",
            Self::Embed => "Puts the board and its playback in a course page.",
            Self::Picture(PictureFormat::Png) => "A picture for chats, slides and posters.",
            Self::Picture(PictureFormat::Gif) => "A looping animation that plays anywhere.",
            Self::Picture(PictureFormat::Svg) => "A picture that is sharp at any size.",
            Self::Picture(PictureFormat::AnimatedSvg) => "A sharp, looping animation for the web.",
            Self::Picture(PictureFormat::Tikz) => "A figure for LaTeX.",
            Self::Text(TextKind::Grid) => "The step on each square, in columns.",
            Self::Text(TextKind::Moves) => "The squares in the order visited.",
            Self::Text(TextKind::Csv) => "The grid, for a spreadsheet.",
            Self::Text(TextKind::Json) => "The board and its squares, for a program.",
        }
    }

    /// The end of the file's name, and its media type.
    pub(super) fn suffix_and_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Link => ("-link.txt", "text/plain"),
            Self::Embed => ("-embed.txt", "text/plain"),
            Self::Picture(format) => format.suffix_and_type(),
            Self::Text(TextKind::Grid) => ("-grid.txt", "text/plain"),
            Self::Text(TextKind::Moves) => ("-moves.txt", "text/plain"),
            Self::Text(TextKind::Csv) => (".csv", "text/csv"),
            Self::Text(TextKind::Json) => (".json", "application/json"),
        }
    }

    pub fn can_be_copied(self) -> bool {
        self != Self::Picture(PictureFormat::Gif)
    }

    pub fn can_be_transparent(self) -> bool {
        use PictureFormat::{AnimatedSvg, Png, Svg};
        matches!(self, Self::Picture(Png | Svg | AnimatedSvg))
    }
}
