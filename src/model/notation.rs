//! Reading a square from its name, or from its row and column.

use std::str::FromStr;

use super::{Message, Naming, Size, Square, Worded, excerpt, message, whole_number};

/// Why a text does not name a square or a pin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SquareError {
    /// The text is not a square's name.
    Unreadable(String),
    /// The name is readable, but no board is that large.
    PastLimit(String),
    /// A `row,col` pair lies outside the board.
    OffBoard(String, Size),
    /// The text is not a step and a square.
    NotAPin(String),
    /// A `row,col` pair that is counted from 1 lies outside the board.
    OffBoardFromOne(String, Size),
}

impl Worded for SquareError {
    fn message(&self) -> Message {
        match self.clone() {
            Self::Unreadable(text) => message!("square-unreadable", text),
            Self::PastLimit(text) => message!("square-past-limit", text, most = Size::LONGEST_SIDE),
            Self::OffBoard(text, size) => message!("square-off-board", text, size),
            Self::NotAPin(text) => message!("square-not-a-pin", text),
            Self::OffBoardFromOne(text, size) => message!("square-off-board-from-one", text, size),
        }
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
            Some(rank) => Ok(Self::new(file as u16 - 1, rank as u16 - 1)),
            None => Err(SquareError::Unreadable(excerpt(text))),
        }
    }
}

impl Square {
    /// Reads names separated by commas or white space, such as `c3,d4`.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, SquareError> {
        list_items(text).map(str::parse).collect()
    }
}

impl Size {
    /// Reads a square's name, or `row,col` counted from 0 at the top left.
    pub fn parse_square(self, text: &str) -> Result<Square, SquareError> {
        Naming::default().read(self, text)
    }

    /// Reads a square's name, or `row,col` counted from 1 at the top left.
    pub fn parse_square_from_one(self, text: &str) -> Result<Square, SquareError> {
        Naming { from_one: true, ..Naming::default() }.read(self, text)
    }
}

impl Naming {
    /// Reads a square's name, or its two numbers.
    pub fn read(self, size: Size, text: &str) -> Result<Square, SquareError> {
        let Some(pair) = number_pair(text) else { return text.parse() };
        let off = if self.from_one { SquareError::OffBoardFromOne } else { SquareError::OffBoard };
        self.square(size, pair).ok_or_else(|| off(excerpt(text), size))
    }
}

pub(super) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}

fn number_pair(text: &str) -> Option<(u64, u64)> {
    let pair = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let (row, column) = pair.split_once(',')?;
    whole_number(row).zip(whole_number(column))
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

    #[test]
    fn programmers_count_from_the_top_left() {
        let read = |text| Size::CHESSBOARD.parse_square(text).map(|square| square.to_string());
        assert_eq!(read("0,0").unwrap(), "a8");
        assert_eq!(read("(7, 1)").unwrap(), "b1");
        assert!(matches!(read("[8,0]"), Err(SquareError::OffBoard(..))));
    }

    #[test]
    fn exercises_count_from_one() {
        let read = |text| Size::CHESSBOARD.parse_square_from_one(text).map(|at| at.to_string());
        assert_eq!(["1,1", "(8, 2)", "e4"].map(|text| read(text).unwrap()), ["a8", "b1", "e4"]);
        for text in ["0,1", "1,0", "9,1", "1,9"] {
            assert!(matches!(read(text), Err(SquareError::OffBoardFromOne(..))), "{text}");
        }
    }
}
