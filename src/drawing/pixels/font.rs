//! Digits and small letters as pen strokes. A worker has no fonts, and a board needs no others.

use crate::drawing::Outline;

/// The width of the pen, in hundredths of the font's size as all here.
pub(super) const REGULAR: i32 = 10;
pub(super) const BOLD: i32 = 13;
const ADVANCE: i32 = 58;

/// Each about its middle.
const DIGITS: [&str; 10] = [
    "M 0 -31 C 24 -31 24 31 0 31 C -24 31 -24 -31 0 -31",
    "M -13 -20 L 4 -31 L 4 31",
    "M -16 -19 C -12 -36 16 -35 16 -15 C 16 -1 -4 12 -17 31 L 18 31",
    "M -15 -23 C -6 -36 15 -33 15 -17 C 15 -6 6 -2 -3 -2 C 8 -2 17 3 17 14 C 17 34 -9 36 -17 22",
    "M 10 31 L 10 -31 L -20 14 L 20 14",
    "M 15 -31 L -12 -31 L -15 -3 C -2 -12 17 -7 17 11 C 17 34 -9 36 -17 23",
    "M 13 -28 C -6 -37 -18 -20 -18 6 C -18 22 -12 31 0 31 C 23 31 23 -7 1 -7 C -8 -7 -16 -2 -18 8",
    "M -17 -31 L 18 -31 L -6 31",
    "M 0 -3 C -20 -3 -20 -31 0 -31 C 20 -31 20 -3 0 -3 C -24 -3 -24 31 0 31 C 24 31 24 -3 0 -3",
    "M -13 28 C 6 37 18 20 18 -6 C 18 -22 12 -31 0 -31 C -23 -31 -23 7 -1 7 C 8 7 16 2 18 -8",
];

const LETTERS: [&str; 26] = [
    "M -14 -9 C -4 -17 15 -17 15 1 L 15 31 M 15 6 C -26 2 -22 31 -4 31 C 6 31 15 24 15 16",
    "M -17 -34 L -17 31 M -17 9 C -17 -20 19 -22 19 9 C 19 39 -17 38 -17 9",
    "M 15 -7 C 2 -20 -17 -12 -17 9 C -17 30 2 37 15 25",
    "M 17 -34 L 17 31 M 17 9 C 17 -20 -19 -22 -19 9 C -19 39 17 38 17 9",
    "M -18 8 L 18 8 C 18 -21 -18 -21 -18 9 C -18 30 1 36 15 26",
    "M 14 -33 C 2 -36 -4 -32 -4 -20 L -4 31 M -14 -12 L 12 -12",
    "M 17 -13 L 17 31 C 17 52 -4 53 -14 45 M 17 8 C 17 -20 -19 -22 -19 8 C -19 37 17 36 17 8",
    "M -16 -34 L -16 31 M -16 5 C -16 -17 16 -21 16 2 L 16 31",
    "M 0 -13 L 0 31 M 0 -31 L 0 -29",
    "M 3 -13 L 3 38 C 3 48 -2 51 -10 49 M 3 -31 L 3 -29",
    "M -14 -34 L -14 31 M 14 -13 L -14 14 M -4 5 L 17 31",
    "M 0 -34 L 0 31",
    "M -23 -13 L -23 31 M -23 1 C -23 -17 0 -19 0 0 L 0 31 M 0 1 C 0 -17 23 -19 23 0 L 23 31",
    "M -16 -13 L -16 31 M -16 5 C -16 -17 16 -21 16 2 L 16 31",
    "M 0 -13 C 25 -13 25 31 0 31 C -25 31 -25 -13 0 -13",
    "M -17 -13 L -17 50 M -17 9 C -17 -20 19 -22 19 9 C 19 39 -17 38 -17 9",
    "M 17 -13 L 17 50 M 17 9 C 17 -20 -19 -22 -19 9 C -19 39 17 38 17 9",
    "M -9 -13 L -9 31 M -9 7 C -9 -7 1 -15 14 -13",
    "M 13 -9 C -8 -21 -28 1 0 8 C 30 16 8 41 -15 26",
    "M -4 -26 L -4 19 C -4 31 4 33 13 30 M -14 -12 L 12 -12",
    "M 16 -13 L 16 31 M 16 13 C 16 35 -16 39 -16 16 L -16 -13",
    "M -17 -13 L 0 31 L 17 -13",
    "M -24 -13 L -13 31 L 0 -6 L 13 31 L 24 -13",
    "M -16 -13 L 16 31 M 16 -13 L -16 31",
    "M -17 -13 L 0 30 M 17 -13 L -4 42 C -6 48 -10 50 -15 50",
    "M -15 -13 L 15 -13 L -15 31 L 16 31",
];

/// The words about their middle. Any other character leaves a space.
pub(super) fn lettered(words: &str) -> Outline {
    let mut outline = Outline::default();
    let first = -(words.len() as i32 - 1) * ADVANCE / 2;
    for (place, character) in (0..).zip(words.bytes()) {
        let glyph = match character {
            b'0'..=b'9' => DIGITS[usize::from(character - b'0')],
            b'a'..=b'z' => LETTERS[usize::from(character - b'a')],
            _ => "",
        };
        outline.add_copy(&Outline::glyph(glyph), (first + place * ADVANCE, 0));
    }
    outline
}
