//! Reading numbers and squares back, as the reader sees them written.

use super::Wording;
use crate::model::{Axes, Message, Square, SquareError, Worded, excerpt, message, whole_number};

impl Wording {
    /// A whole number, plain or with its thousands set off by spaces or as the language does.
    pub fn read_number(self, text: &str) -> Option<u64> {
        let (thousands, _) = self.language.separators();
        // As a Chinese keyboard types them.
        let narrow =
            |c| if ('！'..='～').contains(&c) { (c as u32 - 0xFEE0) as u8 as char } else { c };
        let text: String = text.chars().map(narrow).collect();
        let separates = |c: char| c == thousands || c.is_whitespace();
        let groups: Vec<&str> = text.trim().split(separates).collect();
        let (first, rest) = groups.split_first()?;
        let leads_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        let is_grouped = leads_well && rest.iter().all(|group| group.len() == 3);
        whole_number(&groups.concat()).filter(|_| rest.is_empty() || is_grouped)
    }

    /// A chess name, or two numbers on the axes. Only a name can be off the board.
    pub fn read_square(self, text: &str) -> Result<Square, Message> {
        self.naming.read(self.board, text).map_err(|error| {
            let (text, x_y) = (excerpt(text), self.naming.axes == Axes::XY);
            match error {
                SquareError::Unreadable(_) => message!("typed-not-a-square", text, x_y),
                _ => error.message(),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Naming, Size};

    #[test]
    fn a_number_reads_back_as_it_is_printed() {
        let wording = Wording::default();
        for number in [0, 7, 999, 1_000, 500_000, 25_000_000, u64::MAX] {
            for separator in [",", " ", "\u{a0}", "\u{202f}", ""] {
                let text = wording.number(number).replace(',', separator);
                assert_eq!(wording.read_number(&text), Some(number));
            }
        }
        assert_eq!(wording.read_number("１２，０００"), Some(12_000));
        for text in ["", ",", "3,4", "0,000", "1000,000", "1,000,", ",100", "1, 000", "-1", "1,0a0"]
        {
            assert_eq!(wording.read_number(text), None, "{text}");
        }
    }

    #[test]
    fn every_square_reads_back_on_any_axes() {
        let board = Size::new(5, 3).unwrap();
        for (axes, from_one) in Axes::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let wording = Wording { naming: Naming { axes, from_one }, ..Wording::default() };
            let wording = wording.on(board);
            for square in (0..board.area()).map(|index| board.square(index)) {
                assert_eq!(wording.read_square(&wording.square(square)), Ok(square));
            }
            assert!(wording.read_square("6,6").unwrap_err().to_string().contains("off the 5x3"));
        }
    }
}
