//! The rectangle a board fills, and the numbering of its squares.

use std::fmt;
use std::str::FromStr;

use super::{LEAPS, Leap, Message, Square, Worded, excerpt, leap_between, message, whole_number};

/// A square's place in reading order: `row * width + column`, rows counted from the top.
pub(crate) type Index = u32;

/// Width by height, within the limits.
///
/// ```
/// use knights_tour::Size;
///
/// let size: Size = "8 × 5".parse()?;
/// assert_eq!((size.width(), size.height()), (8, 5));
/// assert!("10001".parse::<Size>().is_err());
/// # Ok::<(), knights_tour::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Size(u32, u32);

/// Why a size is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not one or two whole numbers.
    Unreadable(String),
    /// A side is zero or too long.
    Side(String),
    /// The board has too many squares.
    Area(u32, u32),
}

impl Worded for SizeError {
    fn message(&self) -> Message {
        match self.clone() {
            Self::Unreadable(text) => message!("size-unreadable", text),
            Self::Side(text) => message!("size-side", text, most = Size::LONGEST_SIDE),
            Self::Area(width, height) => message!(
                "size-area",
                text = format!("{width}x{height}"),
                squares = u64::from(width) * u64::from(height),
                most = Size::LARGEST_AREA
            ),
        }
    }
}

impl Size {
    /// The most squares along a side.
    pub const LONGEST_SIDE: u32 = 10_000;
    /// The most squares on a board.
    pub const LARGEST_AREA: u32 = 25_000_000;
    /// The chessboard.
    pub const CHESSBOARD: Self = Self(8, 8);

    /// A size of `width` columns and `height` rows.
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        if width.min(height) == 0 || width.max(height) > Self::LONGEST_SIDE {
            Err(SizeError::Side(format!("{width}x{height}")))
        } else if width * height > Self::LARGEST_AREA {
            Err(SizeError::Area(width, height))
        } else {
            Ok(Self(width, height))
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.0
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.1
    }

    /// Width times height.
    pub const fn area(self) -> u32 {
        self.0 * self.1
    }

    /// Whether the square lies inside the rectangle.
    pub fn contains(self, square: Square) -> bool {
        u32::from(square.file()) < self.0 && u32::from(square.rank()) < self.1
    }

    pub(crate) fn index_at(self, row: u32, column: u32) -> Index {
        row * self.0 + column
    }

    /// The index of a square that the rectangle contains.
    pub(crate) fn index(self, square: Square) -> Index {
        self.index_at(self.1 - 1 - u32::from(square.rank()), square.file().into())
    }

    pub(crate) fn row_and_column(self, index: Index) -> (u32, u32) {
        (index / self.0, index % self.0)
    }

    pub(crate) fn square(self, index: Index) -> Square {
        let (row, column) = self.row_and_column(index);
        Square::new(column as u16, (self.1 - 1 - row) as u16)
    }

    /// Where a leap lands, unless it leaves the rectangle.
    pub(crate) fn land(self, from: Index, leap: Leap) -> Option<Index> {
        let (row, column) = self.row_and_column(from);
        let row = row.wrapping_add_signed(leap.rows);
        let column = column.wrapping_add_signed(leap.columns);
        (row < self.1 && column < self.0).then(|| self.index_at(row, column))
    }

    /// The squares one leap away, in the order of [`LEAPS`], holes included.
    pub(crate) fn neighbours(self, from: Index) -> impl Iterator<Item = Index> {
        LEAPS.into_iter().filter_map(move |leap| self.land(from, leap))
    }

    /// The number of the leap from one square to another, if there is one.
    pub(crate) fn leap_between(self, from: Index, to: Index) -> Option<u8> {
        leap_between(self.row_and_column(from), self.row_and_column(to))
    }

    pub(crate) fn is_leap(self, from: Index, to: Index) -> bool {
        self.square(from).is_leap_from(self.square(to))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.0, self.1)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let size = text.trim();
        let (width, height) = size
            .split_once(['x', 'X', '×', '*'])
            .or_else(|| size.split_once(char::is_whitespace))
            .unwrap_or((size, size));
        match whole_number(width).zip(whole_number(height)) {
            None => Err(SizeError::Unreadable(excerpt(text))),
            Some((width, height)) => match (width.try_into(), height.try_into()) {
                (Ok(width), Ok(height)) => Self::new(width, height),
                _ => Err(SizeError::Side(excerpt(text))),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_size_is_read() {
        for text in ["8x5", "8X5", "8×5", "8*5", " 8 x 5 ", "8 5"] {
            assert_eq!(text.parse(), Size::new(8, 5), "{text}");
        }
        assert_eq!("8".parse(), Ok(Size::CHESSBOARD));
    }

    #[test]
    fn bad_sizes_name_their_cause() {
        let message = |text: &str| text.parse::<Size>().unwrap_err().to_string();
        for text in ["", "x", "8x", "-8", "8.5", "8x8x8"] {
            assert!(message(text).contains("not a size"), "{text}");
        }
        for text in ["0", "10001x1", "99999999999999999999999"] {
            assert!(message(text).contains("1 to 10,000"), "{text}");
        }
        assert!(message("5001x5000").contains("25,005,000 squares"));
    }
}
