//! The forms in which the board can be taken away.

use enumset::EnumSet;

use crate::jobs::TextKind;
use crate::model::{Message, Worded, message};
use crate::picture::PictureFormat;
use crate::state::fields::Field;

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

    /// What it is good for, in a line. A link's depends on what it holds.
    pub(super) fn purpose(self) -> Option<Message> {
        Some(match self {
            Self::Link => return None,
            Self::Embed => message!("format-embed-purpose"),
            Self::Picture(PictureFormat::Png) => message!("format-png-purpose"),
            Self::Picture(PictureFormat::Gif) => message!("format-gif-purpose"),
            Self::Picture(PictureFormat::Svg) => message!("format-svg-purpose"),
            Self::Picture(PictureFormat::AnimatedSvg) => message!("format-animated-svg-purpose"),
            Self::Picture(PictureFormat::Tikz) => message!("format-tikz-purpose"),
            Self::Text(TextKind::Grid) => message!("format-grid-purpose"),
            Self::Text(TextKind::Moves) => message!("format-moves-purpose"),
            Self::Text(TextKind::Csv) => message!("format-csv-purpose"),
            Self::Text(TextKind::Json) => message!("format-json-purpose"),
        })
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

    pub fn is_address(self) -> bool {
        matches!(self, Self::Link | Self::Embed)
    }

    pub fn can_be_copied(self) -> bool {
        self != Self::Picture(PictureFormat::Gif)
    }

    /// The text fields that bear on it.
    pub fn fields(self) -> EnumSet<Field> {
        match self {
            Self::Picture(PictureFormat::Gif) => Field::PictureWidth | Field::LineWidth,
            Self::Picture(PictureFormat::Png) => Field::PICTURE,
            Self::Picture(_) => Field::LineWidth | Field::Millimetres,
            Self::Link | Self::Embed | Self::Text(_) => EnumSet::empty(),
        }
    }
}

impl Worded for Format {
    fn message(&self) -> Message {
        match self {
            Self::Link => message!("format-link"),
            Self::Embed => message!("format-embed"),
            Self::Picture(format) => format.message(),
            Self::Text(TextKind::Grid) => message!("format-grid"),
            Self::Text(TextKind::Moves) => message!("format-moves"),
            Self::Text(TextKind::Csv) => message!("verbatim", text = "CSV"),
            Self::Text(TextKind::Json) => message!("verbatim", text = "JSON"),
        }
    }
}
