//! Remarks that would pass for part of a tour, such as a `#` before every line of a grid.

use std::borrow::Cow;

/// Other comment marks, such as `//` and `%`, are never taken for cells.
const MARKS: [&str; 5] = ["#", "##", "--", "-", "*"];

/// The text with spaces for its comment marks. No byte moves.
pub fn uncommented(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(text);
    let (mut lines, mut start, mut above) = (text.split_inclusive('\n').peekable(), 0, "");
    while let Some(line) = lines.next() {
        let (mut end, mut last) = (start + line.len(), line);
        if let Some(mark) = opening_mark(line) {
            while let Some(line) = lines.next_if(|line| opening_mark(line) == Some(mark)) {
                (end, last) = (end + line.len(), line);
            }
            let is_whole = !is_row(above) && !lines.peek().is_some_and(|below| is_row(below));
            if is_whole && end > start + line.len() && !is_cell(mark, &text[start..end]) {
                let blank = |line: &str| line.replacen(mark, &"  "[..mark.len()], 1);
                let blanked: String = text[start..end].split_inclusive('\n').map(blank).collect();
                plain.to_mut().replace_range(start..end, &blanked);
            }
        }
        (start, above) = (end, last);
    }
    plain
}

/// A column of holes is told from `#` comments by its padding, or by a tab after it.
fn opening_mark(line: &str) -> Option<&'static str> {
    let indented = line.trim_start_matches([' ', '\t']);
    MARKS.into_iter().find(|&mark| match indented.strip_prefix(mark) {
        Some(rest) if mark.starts_with('#') => {
            rest.starts_with(' ') && line.len() - indented.len() < 2
        }
        Some(rest) => rest.starts_with([' ', '\t']),
        None => false,
    })
}

fn is_row(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit() || it == '.')
        && !line.contains(char::is_alphabetic)
}

/// Whether the lines use the mark again: `#` as a wall all round, or another as an empty cell.
fn is_cell(mark: &str, lines: &str) -> bool {
    if mark.starts_with('#') {
        lines.lines().all(|line| line.trim_end().ends_with('#'))
    } else {
        lines.lines().any(|line| line.split_whitespace().skip(1).any(|cell| cell == mark))
    }
}
