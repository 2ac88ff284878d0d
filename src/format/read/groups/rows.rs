//! Grouping tokens into rows of cells.

use std::mem;
use std::ops::Range;

use super::columns::{Columns, LONGEST_ROW};
use crate::format::read::tokens::{CellValue, GAP, Lexer, Survey, Token, Word};

/// What is added to [`Row::distance`] by a change between rows with words and rows without, by a
/// blank line or an outer bracket, and by a line of words.
pub const CHANGE: u8 = 1;
pub const SPACE: u8 = 2;
const HEADING: u8 = 16;

/// What makes a row, and what makes a cell in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A row is a line.
    Lines,
    /// A row is what the innermost brackets hold, over any number of lines, or ends at `;`, `/`, `|`.
    Brackets,
    /// A row is a line, and an empty field between these delimiters is a gap.
    Fields(u8),
    /// A row is a line, and a cell is known by its place. Where there is none, there is a gap.
    Columns(Columns),
}

#[derive(Default)]
pub struct Row {
    pub cells: Vec<CellValue>,
    pub numbers: usize,
    pub span: Range<usize>,
    pub has_words: bool,
    /// How much the text sets this row apart from the one before.
    pub distance: u8,
}

/// Calls `take` with each row. Of a line with words, the row is its longest stretch of cells.
pub fn each_row(
    text: &str,
    part: Range<usize>,
    survey: &Survey,
    layout: Layout,
    take: &mut dyn FnMut(&Row),
) {
    // A lone x marks a cell, unless it comes after w among the labels.
    let crosses = [b"x".as_slice(), b"xx", b"xxx"].map(Word::of);
    let is_cross = |word| crosses.contains(&word) && survey.count(Word::of(b"w")) == 0;
    let mut rows = Rows {
        layout,
        take,
        row: Row::default(),
        stretch: Row::default(),
        line: Line { start: part.start, ..Line::default() },
    };
    let (mut lexer, mut depth) = (Lexer::within(text, part.clone()), 0_usize);
    while let Some(token) = lexer.next() {
        let span = lexer.start..lexer.end;
        match (token, layout) {
            (Token::Number(number), _) => rows.cell(number, span),
            (Token::Mark(mark), _) => rows.cell(mark, span),
            (Token::Dashes, _) if survey.dashes_are_cells => rows.cell(GAP, span),
            (Token::Dashes | Token::Rule, _) => rows.line.is_ruled = true,
            (Token::Word(word), _) if is_cross(word) => rows.cell(GAP, span),
            (Token::Word(word), _) if let Some(marker) = survey.marker(word) => {
                rows.cell(marker, span)
            }
            // A word that comes with every cell, as in `Some(12)`, is only its wrapping.
            (Token::Word(word), _) if 3 * survey.count(word) > 2 * survey.numbers.max(6) => {}
            (Token::Word(_) | Token::Name(..) | Token::Size(..), _) => {
                rows.end_stretch();
                (rows.line.has_words, rows.line.is_field_filled) = (true, true);
            }
            (Token::Open, Layout::Brackets) => {
                depth += 1;
                rows.row.cells.clear();
                rows.stretch.cells.clear();
                rows.line = Line::default();
            }
            (Token::Close, Layout::Brackets) => {
                depth = depth.saturating_sub(1);
                rows.end_row(span.end);
            }
            (Token::Delimiter(b';' | b'/' | b'|'), Layout::Brackets) => rows.end_row(span.end),
            (Token::LineEnd, Layout::Brackets) if depth > 0 => {}
            (Token::LineEnd, _) => rows.end_row(span.end),
            (Token::Delimiter(byte), Layout::Fields(delimiter)) if byte == delimiter => {
                // Bars stand outside the first and last fields too.
                if !rows.line.is_field_filled && (rows.line.has_fields || delimiter != b'|') {
                    rows.cell(GAP, span);
                }
                (rows.line.has_fields, rows.line.is_field_filled) = (true, false);
            }
            _ => {}
        }
    }
    rows.end_row(part.end);
}

struct Rows<'a> {
    layout: Layout,
    take: &'a mut dyn FnMut(&Row),
    /// The longest stretch of the line so far.
    row: Row,
    /// The cells since the last word.
    stretch: Row,
    line: Line,
}

#[derive(Default)]
struct Line {
    start: usize,
    has_words: bool,
    is_ruled: bool,
    has_fields: bool,
    is_field_filled: bool,
}

impl Rows<'_> {
    fn cell(&mut self, cell: CellValue, span: Range<usize>) {
        let stretch = &mut self.stretch;
        if stretch.cells.is_empty() {
            (stretch.span.start, stretch.numbers) = (span.start, 0);
        }
        if let Layout::Columns(columns) = self.layout {
            let column = columns.of(span.start - self.line.start..span.end - self.line.start);
            if cell >= GAP && column < stretch.cells.len() {
                return;
            }
            stretch.cells.resize(column.clamp(stretch.cells.len(), LONGEST_ROW), GAP);
        }
        if stretch.cells.len() < LONGEST_ROW {
            stretch.cells.push(cell);
        }
        stretch.span.end = span.end;
        stretch.numbers += usize::from(cell < GAP);
        self.line.is_field_filled = true;
    }

    fn end_stretch(&mut self) {
        let (row, stretch) = (&mut self.row, &mut self.stretch);
        if stretch.cells.len() > row.cells.len() {
            mem::swap(&mut row.cells, &mut stretch.cells);
            (row.span, row.numbers) = (stretch.span.clone(), stretch.numbers);
        }
        stretch.cells.clear();
    }

    fn end_row(&mut self, end: usize) {
        let Line { has_words, is_ruled, has_fields, is_field_filled, .. } = self.line;
        if has_fields && !is_field_filled && self.layout != Layout::Fields(b'|') {
            self.cell(GAP, end..end);
        }
        self.end_stretch();
        let row = &mut self.row;
        let is_row = !row.cells.is_empty() && (row.numbers > 0 || has_words || !is_ruled);
        if is_row {
            if let (Layout::Columns(columns), false) = (self.layout, has_words) {
                row.cells.resize(columns.count, GAP);
            }
            row.distance |= CHANGE * u8::from(row.has_words != has_words);
            row.has_words = has_words;
            (self.take)(row);
            row.distance = 0;
        } else if has_words || !is_ruled {
            row.distance = row.distance.saturating_add(if has_words { HEADING } else { SPACE });
        }
        row.cells.clear();
        self.line = Line { start: end, ..Line::default() };
    }
}
