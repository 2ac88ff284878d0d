//! Squares in flags: by name, or as a row and a column.

use crate::{Pin, Size, Square, SquareError};

use crate::cli::Outcome;

/// How many squares the note on their reading spells out.
const MOST_EXAMPLES: usize = 4;

/// Reads squares, and remembers how it took those that were given as numbers.
pub struct SquareReader {
    size: Size,
    counted_from: u8,
    examples: Vec<String>,
    pairs: usize,
}

impl SquareReader {
    pub fn new(size: Size, counted_from: u8) -> Self {
        Self { size, counted_from, examples: Vec::new(), pairs: 0 }
    }

    pub fn square(&mut self, text: &str) -> Outcome<Square> {
        if let Ok(named) = text.parse() {
            return Ok(named);
        }
        let square = match self.counted_from {
            0 => self.size.parse_square(text),
            _ => self.size.parse_square_from_one(text),
        };
        let square = square.map_err(with_advice)?;
        self.pairs += 1;
        if self.pairs <= MOST_EXAMPLES {
            let pair: String = text.split_whitespace().collect();
            self.examples.push(format!("{pair} is {square}"));
        }
        Ok(square)
    }

    /// Reads lists such as `c3,(4,3)`.
    pub fn squares(&mut self, lists: &[String]) -> Outcome<Vec<Square>> {
        items(lists).map(|item| self.square(item)).collect()
    }

    /// Reads lists such as `10:e5,20:(6,1)`.
    pub fn pins(&mut self, lists: &[String]) -> Outcome<Vec<Pin>> {
        let pin = |item: &str| match item.split_once(':') {
            Some((step, square)) => Ok(format!("{step}:{}", self.square(square)?).parse()?),
            None => Ok(item.parse()?),
        };
        items(lists).map(pin).collect()
    }

    /// How numbers were read, if any square was given as numbers.
    pub fn note(&self) -> Option<String> {
        let (first, examples) = (self.counted_from, self.examples.join("; "));
        let more = if self.pairs > MOST_EXAMPLES { "; and so on" } else { "" };
        (self.pairs > 0).then(|| {
            format!("Read as row,column, counted from {first} at the top left: {examples}{more}.")
        })
    }
}

fn with_advice(error: SquareError) -> String {
    match error {
        SquareError::Unreadable(_) => format!("{error}, or as (row,col)"),
        SquareError::OffBoard(..) => format!("{error}, unless --counted-from 1 is given"),
        _ => error.to_string(),
    }
}

/// Splits at commas, semicolons and white space, except inside brackets.
fn items(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| {
        let mut is_inside = false;
        let separates = move |c: char| {
            is_inside = matches!(c, '(' | '[') || is_inside && !matches!(c, ')' | ']');
            !is_inside && (c == ',' || c == ';' || c.is_whitespace())
        };
        list.split(separates).filter(|item| !item.is_empty())
    })
}
