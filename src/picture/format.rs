//! The kinds of picture, and their limits.

use std::io;

use super::Design;
use crate::model::{Message, Size, Worded, message};

/// Told how much is done, and of how much, after each frame or band of rows.
pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum PictureFormat {
    Svg,
    AnimatedSvg,
    Tikz,
    Png,
    Gif,
}

impl Worded for PictureFormat {
    fn message(&self) -> Message {
        let named = |text: &str| message!("verbatim", text);
        match self {
            Self::Svg => named("SVG"),
            Self::AnimatedSvg => message!("format-animated-svg"),
            Self::Tikz => named("TikZ"),
            Self::Png => named("PNG"),
            Self::Gif => named("GIF"),
        }
    }
}

impl PictureFormat {
    pub const NARROWEST: u32 = 16;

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
#[derive(Debug)]
pub(crate) enum PictureError {
    TooManySquares { format: PictureFormat, size: Size, most: u32 },
    Width { format: PictureFormat, most: u32 },
    TooTall { format: PictureFormat, height: u32, most: u32 },
    TooTallOnPaper { millimetres: u32 },
    OutOfMemory,
    Io(io::Error),
}

impl Worded for PictureError {
    fn message(&self) -> Message {
        match *self {
            Self::TooManySquares { format, size, most } => {
                message!("picture-too-many-squares", format, size, most, squares = size.area())
            }
            Self::Width { format, most } => {
                message!("picture-width", format, least = PictureFormat::NARROWEST, most)
            }
            Self::TooTall { format, height, most } => {
                message!("picture-too-tall", format, height, most)
            }
            Self::TooTallOnPaper { millimetres } => {
                message!(
                    "picture-too-tall-on-paper",
                    millimetres,
                    most = *Design::MILLIMETRES.end()
                )
            }
            Self::OutOfMemory => message!("picture-out-of-memory"),
            Self::Io(_) => message!("export-no-room"),
        }
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<PictureError> for io::Error {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Io(error) => error,
            refusal => Self::new(io::ErrorKind::InvalidInput, refusal.message()),
        }
    }
}
