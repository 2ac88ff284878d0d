//! Putting a text into the form that the lexer knows.

use std::borrow::Cow;

use serde::de::IgnoredAny;

/// The keys of a JSON report that hold sentences, which quote squares and what was not read.
const PROSE: [&str; 4] = [r#""notes""#, r#""faults""#, r#""causes""#, r#""reason""#];

/// The text without the sentences of any report in it, however that is indented or sorted.
pub fn without_prose(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(text);
    let is_json = text.trim_start().starts_with(['{', '[']) && text.contains(r#""answer""#);
    for key in PROSE.into_iter().filter(|_| is_json) {
        for start in text.match_indices(key).map(|(at, _)| at + key.len()) {
            let Some(value) = text[start..].trim_start().strip_prefix(':') else { continue };
            let mut values = serde_json::Deserializer::from_str(value).into_iter::<IgnoredAny>();
            let Some(Ok(_)) = values.next() else { break };
            let (start, value) = (text.len() - value.len(), &value[..values.byte_offset()]);
            // A key inside the value would be passed over once for each level.
            if value.contains(key) {
                break;
            } else if value.contains('"') {
                plain.to_mut().replace_range(start..start + value.len(), &" ".repeat(value.len()));
            }
        }
    }
    plain
}

/// A chess game's moves, after the square on which its FEN tag puts the knight.
pub fn with_start_of_game(text: &str) -> Cow<'_, str> {
    let game = || {
        let position = text.trim_start().strip_prefix('[')?.split_once("FEN \"")?.1;
        let before = position.split(' ').next()?.split_once(['N', 'n'])?.0;
        let rank = 8_usize.checked_sub(before.matches('/').count())?;
        let widths = before.rsplit('/').next()?.chars().map(|it| it.to_digit(10).unwrap_or(1));
        let file = ('a'..='h').nth(widths.sum::<u32>() as usize)?;
        Some(format!("8x8\n0. {file}{rank} {}", position.rsplit_once("\"]")?.1))
    };
    game().map_or(text.into(), Cow::Owned)
}

/// East Asian keyboards type full-width forms of the ASCII characters.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    };
    let is_narrow = text.is_ascii() || text.chars().all(|it| narrow(it) == it);
    if is_narrow { text.into() } else { text.chars().map(narrow).collect() }
}

/// The text with a comma for each dot between digits, so that `2.1` is a row and a column.
pub fn undotted(text: &str) -> String {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let parts_digits = |at: usize| is_digit(at.wrapping_sub(1)) && is_digit(at + 1);
    let undotted = |(at, it)| if it == '.' && parts_digits(at) { ',' } else { it };
    text.char_indices().map(undotted).collect()
}
