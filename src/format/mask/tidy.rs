//! Taking from a drawing all that is not its board, and leaving one character to a cell.
//!
//! What goes becomes blank, so that lines keep their numbers and cells their columns.

use std::borrow::Cow;
use std::ops::Range;

use super::error::MaskError;
use super::rows::is_filler;
use crate::format::read::{is_label_line, narrowed};
use crate::model::{Size, excerpt};

/// Stands for a cell that has a step number.
pub const PIN: char = '\u{E000}';
/// A rule between all the rows of the tallest board, and some prose.
const MOST_LINES: usize = 2 * Size::LONGEST_SIDE as usize + 100;
/// A board with more step numbers than this is a tour, and no question.
const MOST_PINS: usize = 1_000_000;

pub struct Tidied {
    pub text: String,
    /// The step of each [`PIN`], in reading order, from 1.
    pub steps: Vec<u32>,
}

pub fn tidied(text: &str) -> Result<Tidied, MaskError> {
    let text = narrowed(text.trim_start_matches('\u{FEFF}'));
    let text = a_row_to_a_line(&text);
    let (mut rows, mut room) = (Vec::new(), 2 * Size::LARGEST_AREA as usize);
    let lines =
        text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.chars().all(is_filler)) {
        let symbols = line.bytes().filter(|byte| matches!(byte, b'#' | b'.' | b'x' | b'0' | b'1'));
        room = room
            .checked_sub(symbols.count())
            .filter(|_| rows.len() < MOST_LINES)
            .ok_or(MaskError::TooLarge)?;
        rows.push((number, line));
    }
    rows.retain(|(_, line)| !is_rule(line) && !is_labels(cells(line).map(|cell| &line[cell])));
    // Prose between the rows stays, and is refused.
    let first = rows.iter().position(|row| !is_prose(row.1)).unwrap_or(0);
    let end = rows.iter().rposition(|row| !is_prose(row.1)).map_or(rows.len(), |last| last + 1);
    let is_row =
        |at: usize, beside: usize| rows.get(at).is_some_and(|row| is_like(row.1, rows[beside].1));
    let first = first - usize::from(first > 0 && is_row(first - 1, first));
    let mut rows = &rows[first..end + usize::from(end > 0 && is_row(end, end - 1))];
    if let [(_, top), rest @ ..] = rows
        && top.parse().is_ok_and(|size: Size| {
            rest.len() > 2 && [size.width(), size.height()].contains(&(rest.len() as u32))
        })
        && !top.chars().all(|it| is_filler(it) || it == '0' || it == '1')
    {
        rows = rest;
    }
    one_character_each(rows)
}

/// Puts the rows of nested brackets, or of a one-line list of strings, on lines of their own.
fn a_row_to_a_line(text: &str) -> Cow<'_, str> {
    let is_nested = text.split('[').skip(1).take(2).any(|after| after.trim().is_empty());
    if is_nested {
        let rows = text.split('[').filter_map(|piece| Some(piece.split_once(']')?.0));
        let rows = rows.take(MOST_LINES + 1).map(|row| row.replace(['\n', '\r'], " ") + "\n");
        return rows.collect::<String>().into();
    }
    let strings = || text.split(['"', '\'']).skip(1).step_by(2);
    let is_list = !text.trim().contains(['\n', '\r'])
        && strings().take(2).filter(|it| it.len() > 2).count() == 2;
    if !is_list {
        return text.into();
    }
    strings().take(MOST_LINES + 1).flat_map(|row| [row, "\n"]).collect::<String>().into()
}

/// The stretches of a line between its fillers.
fn cells(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(|it| !is_filler(it))?;
        end = line[start..].find(is_filler).map_or(line.len(), |length| start + length);
        Some(start..end)
    })
}

fn is_rule(line: &str) -> bool {
    let is_joint = |it: char| {
        matches!(it, '+' | '=' | ':' | '`' | '~' | '\u{2500}'..='\u{257F}') && !is_filler(it)
    };
    line.chars().all(|it| is_filler(it) || is_joint(it) || it == '-')
        && (line.contains(is_joint) || line.contains('|') && line.contains("---"))
}

/// Whether a line has a word, as a title, a fence or `sep=;` has.
fn is_prose(line: &str) -> bool {
    let Some(first) = line.find(char::is_alphabetic) else { return false };
    let mut words = line[first..].split(|it: char| !it.is_alphabetic());
    let is_symbol = |it: char| "xXsSeEFKN".contains(it);
    let is_setting = line.contains([':', '=']);
    words.any(|word| !word.chars().all(is_symbol) && (word.len() > 1 || is_setting))
}

/// Whether a line with a word is a row all the same, as one with a cell of `NaN` is.
fn is_like(line: &str, row: &str) -> bool {
    let marks = |line: &str| line.chars().filter(|it| ".#01_".contains(*it)).count();
    let (count, expected) = (cells(line).count(), cells(row).count());
    marks(row) > 2
        && (expected..=expected + 1).contains(&count)
        && (2 * marks(row) / 3 + 1..=marks(row) + 1).contains(&marks(line))
}

/// Whether the cells count by ones, in numbers or in letters.
fn is_labels<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let value = |cell: &str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(*letter)),
        _ => cell.parse::<u16>().ok().map(u32::from),
    };
    let values: Option<Vec<u32>> = cells.map(value).collect();
    values.is_some_and(|it| {
        is_label_line(&it) && it.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    })
}

/// The whole number in a cell such as `12`, `-1`, `1.` or `1.0`.
fn number(cell: &str) -> Option<i32> {
    let cell = cell.strip_suffix("e+00").or(cell.strip_suffix("E+00")).unwrap_or(cell);
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

fn one_character_each(rows: &[(usize, &str)]) -> Result<Tidied, MaskError> {
    let firsts =
        rows.iter().filter_map(|(_, line)| line.split(is_filler).find(|it| !it.is_empty()));
    let lasts =
        rows.iter().filter_map(|(_, line)| line.rsplit(is_filler).find(|it| !it.is_empty()));
    let (left, right) = (usize::from(is_labels(firsts)), is_labels(lasts));
    // In a packed row such as `--100` or `000  00`, each character is a cell.
    let all =
        || rows.iter().flat_map(|(_, line)| line.split(is_filler)).filter(|it| !it.is_empty());
    let is_packed = |cell: &&str| cell.len() > 1 && cell.bytes().all(|it| it == b'0' || it == b'1');
    let is_spaced =
        rows.iter().any(|(_, line)| cells(line).nth(1 + left + usize::from(right)).is_some())
            && 2 * all().filter(is_packed).count() < all().count();
    let (mut text, mut pins, mut lines) = (String::new(), Vec::new(), 1);
    for &(line_number, line) in rows {
        text.extend((lines..line_number).map(|_| '\n'));
        lines = line_number;
        let (mut cells, mut done) = (cells(line).enumerate().peekable(), 0);
        while let Some((place, span)) = cells.next() {
            text += &line[done..span.start];
            done = span.end;
            let cell = &line[span];
            let is_label = place < left || right && cells.peek().is_none();
            let is_fraction = || {
                cell.contains('.')
                    && cell.starts_with(|it: char| it.is_ascii_digit())
                    && cell.parse::<f64>().is_ok()
            };
            let mut put = |symbol: char, step: u32| {
                text.push(if step > 1 { PIN } else { symbol });
                pins.extend((step > 1).then_some((step, line_number)));
            };
            match (is_spaced && cell.len() > 1 || cell == "-1").then(|| number(cell)) {
                _ if is_label => cell.chars().for_each(|_| put(' ', 0)),
                Some(Some(value)) => {
                    (1..cell.len()).for_each(|_| put(' ', 0));
                    put(
                        if value < 0 {
                            '-'
                        } else if value == 0 {
                            '0'
                        } else {
                            '1'
                        },
                        value.max(0) as u32,
                    );
                }
                Some(None) if is_fraction() => {
                    return Err(MaskError::Cell(line_number, excerpt(cell)));
                }
                _ if cell.bytes().all(|it| it.is_ascii() && !matches!(it, b'2'..=b'9')) => {
                    text += cell;
                }
                _ => cell.chars().filter(|&it| it != '\u{FE0F}').for_each(|symbol| {
                    put(if symbol == PIN { '?' } else { symbol }, symbol.to_digit(10).unwrap_or(0));
                }),
            }
        }
        if pins.len() > MOST_PINS {
            return Err(MaskError::TooLarge);
        }
    }
    numbered(text, pins)
}

/// Beside other steps, a lone 0 is the start, and then 1 is a step like the rest.
fn numbered(mut text: String, mut pins: Vec<(u32, usize)>) -> Result<Tidied, MaskError> {
    let mut steps: Vec<u32> = pins.iter().map(|pin| pin.0).collect();
    pins.sort_unstable();
    if let Some([_, (step, line)]) = pins.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(MaskError::Cell(*line, step.to_string()));
    }
    let count = |digit| text.matches(digit).take(2).count();
    if !steps.is_empty() && count('0') == 1 && count('1') <= 1 {
        if let Some((before, _)) = text.split_once('1') {
            steps.insert(before.matches(PIN).count(), 1);
        }
        steps.iter_mut().for_each(|step| *step += 1);
        text = text.replace('1', PIN.encode_utf8(&mut [0; 4])).replace('0', "1");
    }
    Ok(Tidied { text, steps })
}
