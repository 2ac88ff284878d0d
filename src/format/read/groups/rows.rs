//! Grouping tokens into rows of cells.

use std::mem;

use super::columns::{Columns, LONGEST_ROW};
use crate::format::read::tokens::{CellValue, GAP, Lexer, Span, Survey, Token, Word};

/// What is added to [`Row::distance`] by a change between rows with words and rows without, by a
/// blank line or an outer bracket, and by a line of words.
pub const CHANGE: u8 = 1;
pub const SPACE: u8 = 2;
const HEADING: u8 = 16;
const CROSSES: [Word; 3] = [Word::of(b"x"), Word::of(b"xx"), Word::of(b"xxx")];

/// What makes a row, and what makes a cell in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A row is a line.
    Lines,
    /// A row is what the innermost brackets hold, over any number of lines, or ends at `;`, `/`, `|`.
    Brackets,
    /// A row is a line, and an empty field between these delimiters is a gap.
    Fields(u8),
    /// A row is a line of this part, and a cell is known by its place. A blank place is a gap.
    Columns { columns: Columns, start: usize, end: usize, first_line: usize },
}

/// Of a line with words, the row is its longest stretch of cells.
#[derive(Default)]
pub struct Row {
    pub cells: Vec<CellValue>,
    pub span: Span,
    /// The line on which it begins, counted from 1.
    pub line: usize,
    pub has_words: bool,
    /// How much the text sets this row apart from the one before.
    pub distance: u8,
}

impl Row {
    /// Adds a cell, from these bytes of a line.
    fn push(&mut self, cell: CellValue, span: &Span, line: &Line, layout: Layout) {
        if self.cells.is_empty() {
            (self.span.start, self.line) = (span.start, line.number);
        }
        if let Layout::Columns { columns, .. } = layout {
            let column = columns.of(span.start - line.start..span.end - line.start);
            if cell >= GAP && column < self.cells.len() {
                return;
            }
            self.cells.resize(column.clamp(self.cells.len(), LONGEST_ROW), GAP);
        }
        if self.cells.len() < LONGEST_ROW {
            self.cells.push(cell);
        }
        self.span.end = span.end;
    }

    fn take_if_longer(&mut self, stretch: &mut Self) {
        if stretch.cells.len() > self.cells.len() {
            mem::swap(self, stretch);
        }
        stretch.cells.clear();
    }
}

/// What has been seen since the last row ended.
#[derive(Default)]
struct Line {
    start: usize,
    number: usize,
    has_words: bool,
    is_ruled: bool,
    has_fields: bool,
    is_field_filled: bool,
}

pub fn each_row(text: &str, survey: &Survey, layout: Layout, take: &mut dyn FnMut(&Row)) {
    let (start, end, number) = match layout {
        Layout::Columns { start, end, first_line, .. } => (start, end, first_line),
        _ => (0, text.len(), 1),
    };
    // A lone x marks a cell, unless it comes after w among the labels.
    let is_cross = |word| CROSSES.contains(&word) && survey.count(Word::of(b"w")) == 0;
    let marker = |word| survey.markers.iter().find(|it| it.0 == word).map(|it| it.1);
    // The longest stretch of the line so far, and the cells since the last word.
    let (mut row, mut stretch) = (Row::default(), Row::default());
    let (mut line, mut depth, mut distance) = (Line { start, number, ..Line::default() }, 0, 0_u8);
    let mut had_words = false;
    for (token, span) in Lexer::within(text, start..end).chain([(Token::LineEnd, end..end)]) {
        let mut fill = |cell, line: &mut Line| {
            stretch.push(cell, &span, line, layout);
            line.is_field_filled = true;
        };
        match (token, layout) {
            (Token::Number(cell) | Token::Mark(cell), _) => fill(cell, &mut line),
            (Token::Dashes, _) if survey.dashes_are_cells => fill(GAP, &mut line),
            (Token::Dashes | Token::Rule, _) => line.is_ruled = true,
            (Token::Word(word), _) if is_cross(word) => fill(GAP, &mut line),
            (Token::Word(word), _) if let Some(cell) = marker(word) => fill(cell, &mut line),
            // A word that comes with every cell, as in `Some(12)`, is only its wrapping.
            (Token::Word(word), _) if 3 * survey.count(word) > 2 * survey.numbers.max(6) => {}
            (Token::Word(_) | Token::Name(..) | Token::Size(..), _) => {
                row.take_if_longer(&mut stretch);
                (line.has_words, line.is_field_filled) = (true, true);
            }
            (Token::Open, Layout::Brackets) => {
                row.cells.clear();
                stretch.cells.clear();
                (line, depth) = (Line { number: line.number, ..Line::default() }, depth + 1);
            }
            (Token::Delimiter(byte), Layout::Fields(delimiter)) if byte == delimiter => {
                // Bars stand outside the first and last fields too.
                if !line.is_field_filled && (line.has_fields || delimiter != b'|') {
                    fill(GAP, &mut line);
                }
                (line.has_fields, line.is_field_filled) = (true, false);
            }
            (Token::LineEnd, Layout::Brackets) if depth > 0 && !span.is_empty() => line.number += 1,
            (Token::LineEnd, _)
            | (Token::Close | Token::Delimiter(b';' | b'/' | b'|'), Layout::Brackets) => {
                if line.has_fields && !line.is_field_filled && layout != Layout::Fields(b'|') {
                    fill(GAP, &mut line);
                }
                row.take_if_longer(&mut stretch);
                let (has_words, is_rule) = (line.has_words, line.is_ruled && !line.has_words);
                if row.cells.iter().any(|&cell| cell < GAP || !is_rule) {
                    if let (Layout::Columns { columns, .. }, false) = (layout, has_words) {
                        row.cells.resize(columns.count(), GAP);
                    }
                    row.distance = distance | (CHANGE * u8::from(had_words != has_words));
                    (row.has_words, had_words, distance) = (has_words, has_words, 0);
                    take(&row);
                } else if !is_rule {
                    distance = distance.saturating_add(if has_words { HEADING } else { SPACE });
                }
                row.cells.clear();
                depth -= usize::from(token == Token::Close && depth > 0);
                let number = line.number + usize::from(token == Token::LineEnd);
                line = Line { start: span.end, number, ..Line::default() };
            }
            _ => {}
        }
    }
}
