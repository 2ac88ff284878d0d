//! Finding the columns of aligned text, in which a blank may be a cell.

use std::ops::Range;

use crate::format::read::tokens::{Lexer, Token};
use crate::model::Size;

/// The widest board, with labels and with a mark between the cells. Longer rows are cut here.
pub const LONGEST_ROW: usize = 2 * Size::LONGEST_SIDE as usize + 10;

/// Short lines are filled up with blank cells, which must not outgrow the text.
const MOST_CELLS_A_BYTE: usize = 4;

/// Evenly spaced places in a line, at which cells end or start.
#[derive(Clone, Copy, PartialEq)]
pub struct Columns {
    first: usize,
    pitch: usize,
    pub count: usize,
    is_left_aligned: bool,
}

impl Columns {
    /// The column of a cell, from its place in its line. A mark that falls short is rounded up.
    pub fn of(self, cell: Range<usize>) -> usize {
        let place = if self.is_left_aligned { cell.start } else { cell.end };
        place.saturating_sub(self.first).div_ceil(self.pitch)
    }
}

/// Calls `take` with each paragraph that has columns, so that no grid takes its width from another.
/// The whole text comes last, for a grid with empty lines between its rows.
pub fn each_aligned_part(text: &str, take: &mut dyn FnMut(Range<usize>, Columns)) {
    let (mut whole, mut paragraph, mut line) =
        (Rulers::default(), Rulers::default(), Rulers::default());
    let (mut lexer, mut is_blank, mut has_words) = (Lexer::new(text), true, false);
    let (mut paragraph_start, mut line_start, mut paragraphs) = (0, 0, 0);
    let mut end_paragraph = |paragraph: Rulers, part: Range<usize>| {
        paragraphs += usize::from(!paragraph.is_empty());
        if let Some(columns) = paragraph.columns(part.len()) {
            take(part, columns);
        }
    };
    loop {
        let token = lexer.next();
        let cell = lexer.start - line_start..lexer.end - line_start;
        match token {
            Some(Token::Number(_)) => line.add(cell, true),
            Some(Token::Mark(_)) => line.add(cell, false),
            Some(Token::Word(_) | Token::Name(..)) => has_words = true,
            Some(Token::LineEnd) | None => {
                if is_blank || has_words {
                    end_paragraph(std::mem::take(&mut paragraph), paragraph_start..line_start);
                    paragraph_start = lexer.end;
                } else {
                    paragraph.merge(line);
                    whole.merge(line);
                }
                (line, line_start, has_words) = (Rulers::default(), lexer.end, false);
            }
            _ => {}
        }
        is_blank = token == Some(Token::LineEnd);
        if token.is_none() {
            break;
        }
    }
    end_paragraph(paragraph, paragraph_start..text.len());
    if let Some(columns) = whole.columns(text.len()).filter(|_| paragraphs > 1) {
        take(0..text.len(), columns);
    }
}

/// The ways in which cells may line up: by their ends, by their starts, or only the numbers.
#[derive(Clone, Copy, Default)]
struct Rulers {
    ways: [Option<Ruler>; 3],
    lines: usize,
}

/// The least and greatest of some places, and the longest stride that meets them all.
#[derive(Clone, Copy)]
struct Ruler {
    first: usize,
    last: usize,
    pitch: usize,
}

impl Rulers {
    fn is_empty(self) -> bool {
        self.ways[0].is_none()
    }

    fn add(&mut self, cell: Range<usize>, is_number: bool) {
        let at = |place| Some(Ruler { first: place, last: place, pitch: 0 });
        let ways = [at(cell.end), at(cell.start), at(cell.end).filter(|_| is_number)];
        self.merge(Self { ways, lines: self.is_empty().into() });
    }

    fn merge(&mut self, other: Self) {
        self.lines += other.lines;
        for (ruler, other) in self.ways.iter_mut().zip(other.ways) {
            *ruler = ruler.iter().copied().chain(other).reduce(|one, other| Ruler {
                first: one.first.min(other.first),
                last: one.last.max(other.last),
                pitch: [other.pitch, one.last.abs_diff(other.last)]
                    .into_iter()
                    .fold(one.pitch, common_divisor),
            });
        }
    }

    fn columns(self, bytes: usize) -> Option<Columns> {
        self.ways.into_iter().zip([false, true, false]).find_map(|(ruler, is_left_aligned)| {
            let Ruler { first, last, pitch } = ruler.filter(|ruler| ruler.pitch > 1)?;
            let count = (last - first) / pitch + 1;
            let fits = count < LONGEST_ROW && self.lines / MOST_CELLS_A_BYTE <= bytes / count;
            fits.then_some(Columns { first, pitch, count, is_left_aligned })
        })
    }
}

pub fn common_divisor(mut one: usize, mut other: usize) -> usize {
    while other > 0 {
        (one, other) = (other, one % other);
    }
    one
}
