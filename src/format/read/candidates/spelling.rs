//! How a text writes its squares, so that a fault can be put in its author's terms.

use crate::model::{Index, Size};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spelling {
    /// By name, or by place in a grid: as faults say it anyway.
    #[default]
    Plain,
    Pairs {
        origin: u32,
        column_first: bool,
    },
    /// In reading order, from this number.
    Numbers(u32),
}

impl Spelling {
    /// A sentence to follow one that names the square, with its leading space. It may be empty.
    pub fn of_square(self, size: Size, square: Index) -> String {
        self.quoted(size, square).map_or(String::new(), |it| format!(" In the text that is {it}."))
    }

    /// The same for a move.
    pub fn of_move(self, size: Size, from: Index, to: Index) -> String {
        let Some((one, other)) = self.quoted(size, from).zip(self.quoted(size, to)) else {
            return String::new();
        };
        let (from, to) = (self.coordinates(size, from), self.coordinates(size, to));
        let signed = |from: u32, to: u32| {
            format!("{}{}", if to < from { "−" } else { "" }, to.abs_diff(from))
        };
        let (first, second) = (signed(from.0, to.0), signed(from.1, to.1));
        format!(" In the text that is {one} to {other}, a move of ({first},{second}).")
    }

    fn coordinates(self, size: Size, square: Index) -> (u32, u32) {
        let (row, column) = size.row_and_column(square);
        match self {
            Self::Pairs { origin, column_first: true } => (column + origin, row + origin),
            Self::Pairs { origin, column_first: false } => (row + origin, column + origin),
            Self::Plain | Self::Numbers(_) => (row, column),
        }
    }

    fn quoted(self, size: Size, square: Index) -> Option<String> {
        let (first, second) = self.coordinates(size, square);
        match self {
            Self::Plain => None,
            Self::Pairs { .. } => Some(format!("({first},{second})")),
            Self::Numbers(origin) => Some((square + origin).to_string()),
        }
    }
}
