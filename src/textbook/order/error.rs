//! Why a text is not an order of moves.

use crate::model::{Join, Message, Worded, message};
use crate::words::display_in_english;

/// Why a text is not an order of moves. A leap is given as its rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveOrderError {
    /// Part of the text is not a whole number.
    Unreadable(String),
    /// There are this many numbers, which make no pairs.
    Length(usize),
    /// The list of rows and the list of columns have these lengths.
    Uneven(usize, usize),
    /// These rows and columns are no knight's move.
    NotALeap(i32, i32),
    /// This leap comes twice.
    Repeated(i32, i32),
    /// These leaps are left out.
    Missing(Vec<(i32, i32)>),
    /// A leap comes twice, in the place of another.
    #[non_exhaustive]
    Displaced {
        /// The first leap that comes twice.
        doubled: (i32, i32),
        /// The leaps that are left out.
        missing: Vec<(i32, i32)>,
    },
}

impl Worded for MoveOrderError {
    fn message(&self) -> Message {
        let name = |&(rows, columns): &(i32, i32)| format!("({rows},{columns})");
        let twice = |leap| message!("order-repeated", leap = name(&leap));
        let absent = |leaps: &[(i32, i32)]| {
            let names = Join::And.list(leaps.iter().map(name));
            message!("order-missing", count = leaps.len(), leaps = names)
        };
        match *self {
            Self::Unreadable(ref text) => message!("order-unreadable", text = text.as_str()),
            Self::Length(count) => message!("order-length", count),
            Self::Uneven(rows, columns) => message!("order-uneven", rows, columns),
            Self::NotALeap(rows, columns) => {
                message!("order-not-a-leap", leap = name(&(rows, columns)))
            }
            Self::Repeated(rows, columns) => twice((rows, columns)),
            Self::Missing(ref leaps) => absent(leaps),
            Self::Displaced { doubled, ref missing } => {
                Message::sentences([twice(doubled), absent(missing)])
            }
        }
    }
}

display_in_english!(MoveOrderError);

impl std::error::Error for MoveOrderError {}
