//! A square by its chess name.

use std::fmt;
use std::str::FromStr;

use super::Size;
use super::words::{excerpt, whole_number};

/// A square, named as in chess: `a1` is at the bottom left, and files go on `z`, `aa`, `ab`.
///
/// ```
/// use knights_tour::Square;
///
/// let square: Square = "AB12".parse()?;
/// assert_eq!((square.file(), square.rank()), (27, 11));
/// assert_eq!(square.to_string(), "ab12");
/// # Ok::<(), knights_tour::SquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Square(u16, u16);

/// Why a text does not name a square or a pin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// The text is not a square's name.
    #[error("\"{0}\" is not a square: write it like e4")]
    Unreadable(String),
    /// The name is readable, but no board is that large.
    #[error("\"{0}\" is off every board: a side has at most 10,000 squares")]
    PastLimit(String),
    /// A `row,col` pair lies outside the board.
    #[error("\"{0}\" is off the {1} board: rows and columns count from 0")]
    OffBoard(String, Size),
    /// The text is not a step and a square.
    #[error("\"{0}\" is not a pin: write a step from 1 and a square, like 10:e5")]
    NotAPin(String),
    /// A `row,col` pair that is counted from 1 lies outside the board.
    #[error("\"{0}\" is off the {1} board: rows and columns count from 1")]
    OffBoardFromOne(String, Size),
}

impl Square {
    /// The square on this file and rank, both counted from 0 at the bottom left.
    pub const fn new(file: u16, rank: u16) -> Self {
        Self(file, rank)
    }

    /// The column, from 0 at the left.
    pub const fn file(self) -> u16 {
        self.0
    }

    /// The row, from 0 at the bottom.
    pub const fn rank(self) -> u16 {
        self.1
    }

    /// Whether the square has the colour of `a1`.
    pub const fn is_dark(self) -> bool {
        (self.0 ^ self.1) & 1 == 0
    }

    /// Whether one knight's move joins the two squares.
    pub fn is_leap_from(self, other: Self) -> bool {
        u32::from(self.0.abs_diff(other.0)) * u32::from(self.1.abs_diff(other.1)) == 2
    }

    /// False if `other` is too far for this many moves. A move covers at most two squares along one
    /// side, and three along both together.
    pub(crate) fn may_reach(self, other: Self, moves: u32) -> bool {
        if moves == 1 {
            return self.is_leap_from(other);
        }
        let across = u32::from(self.0.abs_diff(other.0));
        let down = u32::from(self.1.abs_diff(other.1));
        across.max(down) <= 2 * moves && across + down <= 3 * moves
    }

    /// Reads names separated by commas or white space, such as `c3,d4`.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, SquareError> {
        list_items(text).map(str::parse).collect()
    }
}

pub(super) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// The letters of a file counted from 0: `a`, …, `z`, `aa`.
pub(crate) fn file_name(file: u16) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        let mut letters = [0; 4];
        let mut first = letters.len();
        let mut rest = u32::from(file) + 1;
        while rest > 0 {
            first -= 1;
            letters[first] = b'a' + ((rest - 1) % 26) as u8;
            rest = (rest - 1) / 26;
        }
        out.write_str(std::str::from_utf8(&letters[first..]).map_err(|_| fmt::Error)?)
    })
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", file_name(self.0), u32::from(self.1) + 1)
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let name = text.trim();
        let (letters, digits) =
            name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
        let file = letters.bytes().fold(0u64, |file, letter| {
            let value = u64::from(letter.to_ascii_lowercase() - b'a') + 1;
            file.saturating_mul(26).saturating_add(value)
        });
        match whole_number(digits) {
            Some(rank) if file == 0 || rank == 0 => Err(SquareError::Unreadable(excerpt(text))),
            Some(rank) if file.max(rank) > u64::from(Size::LONGEST_SIDE) => {
                Err(SquareError::PastLimit(excerpt(text)))
            }
            Some(rank) => Ok(Self(file as u16 - 1, rank as u16 - 1)),
            None => Err(SquareError::Unreadable(excerpt(text))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_name_reads_back() {
        for file in 0..10_000 {
            let square = Square::new(file, file);
            assert_eq!(square.to_string().parse(), Ok(square));
        }
        assert_eq!(Square::new(26, 0).to_string(), "aa1");
    }

    #[test]
    fn bad_names_are_refused_with_their_cause() {
        for text in ["", "e", "4", "e0", "é4", "e4x", "e-4"] {
            assert!(matches!(text.parse::<Square>(), Err(SquareError::Unreadable(_))), "{text}");
        }
        for text in ["a10001", "zzzzzzzzzzzzzzzzzzzz1", "a99999999999999999999999"] {
            assert!(matches!(text.parse::<Square>(), Err(SquareError::PastLimit(_))), "{text}");
        }
    }
}
