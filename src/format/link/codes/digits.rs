//! Codes are octal digits, two to a character. One digit is one leap.

use crate::model::{Index, LEAPS, Size, leap_between};

/// The URL-safe alphabet of base 64.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The place of each byte in the alphabet, or 64.
const VALUES: [u8; 256] = {
    let mut values = [64; 256];
    let mut value = 0;
    while value < 64 {
        values[ALPHABET[value] as usize] = value as u8;
        value += 1;
    }
    values
};

/// How many digits it takes to write any index of the board.
fn number_width(size: Size) -> u32 {
    (size.area() - 1).max(1).ilog2() / 3 + 1
}

/// The leaps of a legal path.
pub fn leaps_of(path: &[Index], size: Size) -> impl Iterator<Item = u8> {
    let mut from = size.row_and_column(path[0]);
    path[1..].iter().map(move |&index| {
        let to = size.row_and_column(index);
        leap_between(std::mem::replace(&mut from, to), to).expect("the path is legal")
    })
}

#[derive(Clone, Default)]
pub struct Writer {
    text: Vec<u8>,
    /// The first digit of a character that still needs its second.
    half: Option<u8>,
}

impl Writer {
    pub fn len(&self) -> usize {
        2 * self.text.len() + usize::from(self.half.is_some())
    }

    pub fn digit(&mut self, digit: u8) {
        match self.half.take() {
            Some(high) => self.text.push(ALPHABET[usize::from(high * 8 + digit) % 64]),
            None => self.half = Some(digit),
        }
    }

    /// A number below the area of the board.
    pub fn number(&mut self, number: u32, size: Size) {
        (0..number_width(size))
            .rev()
            .for_each(|place| self.digit((number >> (3 * place)) as u8 & 7));
    }

    /// A number that is often small: base 4, with 4 added to each digit but the last.
    pub fn length(&mut self, length: u32) {
        for place in (1..=length.max(1).ilog2() / 2).rev() {
            self.digit((length >> (2 * place)) as u8 & 3 | 4);
        }
        self.digit(length as u8 & 3);
    }

    /// The leaps of a legal path.
    pub fn leaps(&mut self, path: &[Index], size: Size) {
        leaps_of(path, size).for_each(|leap| self.digit(leap));
    }

    pub fn finish(mut self) -> String {
        if self.half.is_some() {
            self.digit(0);
        }
        String::from_utf8(self.text).expect("the alphabet is ASCII")
    }
}

/// Each read gives `None` if the code has run out or makes no sense.
pub struct Reader<'a> {
    text: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), read: 0 }
    }

    pub fn digit(&mut self) -> Option<u8> {
        let value = VALUES[usize::from(*self.text.get(self.read / 2)?)];
        self.read += 1;
        (value < 64).then_some(if self.read % 2 == 1 { value / 8 } else { value % 8 })
    }

    pub fn number(&mut self, size: Size) -> Option<u32> {
        let more = |number: u32, _| Some(number * 8 + u32::from(self.digit()?));
        (0..number_width(size)).try_fold(0, more).filter(|&number| number < size.area())
    }

    /// What [`Writer::length`] wrote, if it is below `limit`.
    pub fn length(&mut self, limit: u32) -> Option<u32> {
        let mut length = 0;
        loop {
            // A leading zero would give one mask two spellings.
            let digit = self.digit().filter(|&digit| length > 0 || digit != 4)?;
            length = Some(length * 4 + u32::from(digit & 3)).filter(|&sum| sum < limit)?;
            if digit < 4 {
                return Some(length);
            }
        }
    }

    /// The path that `count` leaps make from `first`, where they are the rest of the code.
    pub fn last_leaps(mut self, first: Index, count: u32, size: Size) -> Option<Vec<Index>> {
        if (self.read + count as usize).div_ceil(2) != self.text.len() {
            return None;
        }
        let mut path = Vec::with_capacity(count as usize + 1);
        path.push(first);
        for step in 0..count as usize {
            path.push(size.land(path[step], LEAPS[usize::from(self.digit()?)])?);
        }
        self.is_at_end().then_some(path)
    }

    /// Whether nothing is left but a zero that fills the last character.
    pub fn is_at_end(&self) -> bool {
        match self.text[self.read / 2..] {
            [] => true,
            [last] => self.read % 2 == 1 && VALUES[usize::from(last)].is_multiple_of(8),
            _ => false,
        }
    }
}
