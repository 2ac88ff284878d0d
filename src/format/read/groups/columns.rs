//! Finding the columns of aligned text, in which a blank may be a cell.

use std::mem;

use num_integer::gcd;

use super::rows::Layout;
use crate::format::read::tokens::{Lexer, Span, Token};
use crate::model::Size;

/// The widest board, with labels and with a mark between the cells. Longer rows are cut here.
pub const LONGEST_ROW: usize = 2 * Size::LONGEST_SIDE as usize + 10;

/// Short lines are filled up with blank cells, which must not outgrow the text.
const MOST_CELLS_A_BYTE: usize = 4;

/// Evenly spaced places in a line, at which cells end or start.
#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    first: usize,
    last: usize,
    pitch: usize,
    is_left_aligned: bool,
}

impl Columns {
    /// The column of a cell, from its place in its line. A mark that falls short is rounded up.
    pub fn of(self, cell: Span) -> usize {
        let place = if self.is_left_aligned { cell.start } else { cell.end };
        place.saturating_sub(self.first).div_ceil(self.pitch)
    }

    pub fn count(self) -> usize {
        (self.last - self.first) / self.pitch + 1
    }

    /// The columns with the longest stride that meets the places of both.
    fn meeting(self, other: Self) -> Self {
        let pitch = gcd(gcd(self.pitch, other.pitch), self.last.abs_diff(other.last));
        Self { first: self.first.min(other.first), last: self.last.max(other.last), pitch, ..self }
    }
}

/// Some lines, and how their cells line up: by their ends, by their starts, or only the numbers.
#[derive(Clone, Copy, Default)]
struct Alignment {
    ways: [Option<Columns>; 3],
    lines: usize,
}

impl Alignment {
    fn add(&mut self, ways: [Option<Columns>; 3]) {
        for (own, other) in self.ways.iter_mut().zip(ways) {
            *own = own.iter().copied().chain(other).reduce(Columns::meeting);
        }
    }

    fn columns(self, bytes: usize) -> Option<Columns> {
        let fits = |count| count < LONGEST_ROW && self.lines / MOST_CELLS_A_BYTE <= bytes / count;
        self.ways.into_iter().flatten().find(|it| it.pitch > 1 && fits(it.count()))
    }
}

/// Calls `take` with each paragraph that has columns, so that no grid takes its width from another.
/// The whole text comes last, for a grid with empty lines between its rows.
pub fn each_aligned_part(text: &str, take: &mut dyn FnMut(Layout)) {
    let [mut whole, mut paragraph, mut line] = [Alignment::default(); 3];
    let (mut line_start, mut number, mut is_blank, mut has_words) = (0, 1, true, false);
    let (mut paragraph_start, mut first_line, mut paragraphs) = (0, 1, 0);
    let blank_line = [0; 2].map(|_| (Token::LineEnd, text.len()..text.len()));
    for (token, span) in Lexer::new(text).chain(blank_line) {
        let at = |place, is_left_aligned| {
            Some(Columns { first: place, last: place, pitch: 0, is_left_aligned })
        };
        let (start, end) = (at(span.start - line_start, true), at(span.end - line_start, false));
        match token {
            Token::Number(_) => line.add([end, start, end]),
            Token::Mark(_) => line.add([end, start, None]),
            Token::Word(_) | Token::Name(..) => has_words = true,
            Token::LineEnd => {
                let ways = mem::take(&mut line).ways;
                if is_blank || has_words {
                    let (start, end) = (paragraph_start, line_start);
                    paragraphs += usize::from(paragraph.lines > 0);
                    if let Some(columns) = mem::take(&mut paragraph).columns(end - start) {
                        take(Layout::Columns { columns, start, end, first_line });
                    }
                    (paragraph_start, first_line) = (span.end, number + 1);
                } else if ways[0].is_some() {
                    for lines in [&mut paragraph, &mut whole] {
                        lines.add(ways);
                        lines.lines += 1;
                    }
                }
                (line_start, number, has_words) = (span.end, number + 1, false);
            }
            _ => {}
        }
        is_blank = token == Token::LineEnd;
    }
    if let Some(columns) = whole.columns(text.len()).filter(|_| paragraphs > 1) {
        take(Layout::Columns { columns, start: 0, end: text.len(), first_line: 1 });
    }
}
