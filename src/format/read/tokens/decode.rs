//! From a file's bytes to text.

use std::borrow::Cow;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Latin-1.
///
/// ```
/// use knights_tour::decode_text;
///
/// assert_eq!(decode_text(b"\xFF\xFEa\x001\x00"), "a1");
/// assert_eq!(decode_text(b"8\xD78"), "8×8");
/// ```
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if is_mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if is_mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match std::str::from_utf8(rest) {
            Ok(text) => text.into(),
            Err(_) => collected(&mut rest.iter().map(|&byte| char::from(byte)), 2 * rest.len()),
        },
    }
}

/// East Asian keyboards type full-width forms of the ASCII characters.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    };
    if text.is_ascii() || text.chars().all(|character| narrow(character) == character) {
        return text.into();
    }
    collected(&mut text.chars().map(narrow), text.len())
}

/// The text with a comma for each dot between digits, so that `2.1` is a row and a column.
pub fn undotted(text: &str) -> String {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let parts_digits = |at: usize| is_digit(at.wrapping_sub(1)) && is_digit(at + 1);
    text.char_indices()
        .map(|(at, it)| if it == '.' && parts_digits(at) { ',' } else { it })
        .collect()
}

/// In UTF-16, every other byte of digits and Latin letters is zero.
fn is_mostly_zero(bytes: &[u8], half: usize) -> bool {
    let sample = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(512)];
    sample.iter().filter(|unit| unit[half] == 0).count() * 4 > sample.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let known = |character: Result<char, _>| character.unwrap_or(char::REPLACEMENT_CHARACTER);
    collected(&mut char::decode_utf16(units).map(known), bytes.len() / 2 * 3)
}

/// Reserving the most that can be needed keeps a growing string from taking twice that.
fn collected(characters: &mut dyn Iterator<Item = char>, most_bytes: usize) -> Cow<'static, str> {
    let mut text = String::with_capacity(most_bytes);
    text.extend(characters);
    text.shrink_to_fit();
    text.into()
}
