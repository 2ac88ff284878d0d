//! Squares in flags: by name, or as two numbers.

use crate::cli::Outcome;
use crate::model::{Axes, Message, Pin, Square, message};
use crate::words::Wording;

/// How many squares the note on their reading spells out.
const MOST_EXAMPLES: usize = 4;

/// Reads squares, and remembers how it took those that were given as numbers.
pub struct SquareReader {
    wording: Wording,
    pairs: Vec<Message>,
}

impl SquareReader {
    pub fn new(wording: Wording) -> Self {
        Self { wording, pairs: Vec::new() }
    }

    pub fn square(&mut self, text: &str) -> Outcome<Square> {
        if let Ok(named) = text.parse() {
            return Ok(named);
        }
        let square = self.wording.read_square(text).map_err(|cause| self.advised(cause, text))?;
        if self.pairs.len() <= MOST_EXAMPLES {
            let pair: String = text.split_whitespace().collect();
            self.pairs.push(message!("flag-pair-is", pair, square));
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

    /// How numbers were read, if any were given and the answer has chess names in their place.
    pub fn note(&self) -> Option<Message> {
        let shown = self.pairs.iter().take(MOST_EXAMPLES).cloned();
        let examples = shown.reduce(|list, next| message!("flag-pairs", list, next))?;
        let (naming, more) = (self.wording.naming, self.pairs.len() > MOST_EXAMPLES);
        let first = u8::from(naming.from_one);
        (naming.axes == Axes::Chess).then(|| message!("flag-pairs-read", first, examples, more))
    }

    /// Adds advice if the square would be on the board when counted from 1.
    fn advised(&self, cause: Message, text: &str) -> Message {
        let mut from_one = self.wording;
        from_one.naming.from_one = true;
        let advice = from_one.read_square(text).is_ok().then(|| message!("flag-count-from-one"));
        Message::sentences([cause].into_iter().chain(advice))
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
