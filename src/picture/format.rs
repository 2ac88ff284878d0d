//! The kinds of picture, and their limits.

use std::io;

use crate::model::words::grouped;

/// Told how much is done, and of how much, after each frame or band of rows.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum PictureFormat {
    Svg,
    AnimatedSvg,
    Tikz,
    Png,
    Gif,
}

impl PictureFormat {
    pub const NARROWEST: u32 = 16;

    pub fn name(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::AnimatedSvg => "Animated SVG",
            Self::Tikz => "TikZ",
            Self::Png => "PNG",
            Self::Gif => "GIF",
        }
    }

    /// The end of the file's name, and its media type.
    pub fn suffix_and_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Svg => (".svg", "image/svg+xml"),
            Self::AnimatedSvg => ("-animated.svg", "image/svg+xml"),
            Self::Tikz => (".tex", "text/plain"),
            Self::Png => (".png", "image/png"),
            Self::Gif => (".gif", "image/gif"),
        }
    }

    /// Whether it is made of pixels, and so has a width to choose.
    pub fn is_pixels(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }

    /// The greatest width and height of a picture in pixels.
    pub fn most_pixels(self) -> (u32, u32) {
        if self == Self::Gif { (1_600, 4_000) } else { (8_000, 32_000) }
    }

    /// Past these, browsers crawl and TeX runs out of memory.
    pub(super) fn most_squares(self) -> Option<u32> {
        matches!(self, Self::AnimatedSvg | Self::Tikz).then_some(10_000)
    }
}

/// Why a picture was not made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error(
        "{} takes boards of up to {} squares, and {size} has {}. SVG takes any size.",
        .format.name(), grouped(*.most), grouped(.size.area())
    )]
    TooManySquares { format: PictureFormat, size: crate::model::Size, most: u32 },
    #[error(
        "A {} may be from {} to {} pixels wide.",
        .format.name(), PictureFormat::NARROWEST, grouped(*.most)
    )]
    Width { format: PictureFormat, most: u32 },
    #[error(
        "At that width the {} would be {} pixels tall, and the limit is {}.",
        .format.name(), grouped(*.height), grouped(*.most)
    )]
    TooTall { format: PictureFormat, height: u32, most: u32 },
    #[error("There is not enough memory to draw this board.")]
    OutOfMemory,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<PictureError> for io::Error {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Io(error) => error,
            refusal => Self::new(io::ErrorKind::InvalidInput, refusal.to_string()),
        }
    }
}
