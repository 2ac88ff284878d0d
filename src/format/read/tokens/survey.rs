//! A first pass over the text: what it has, and how much of it.

use super::lexer::Lexer;
use super::token::{CellValue, MARKERS, Token, Word};
use crate::format::read::ReadError;
use crate::model::{Size, excerpt};

/// The largest tour as pairs, with room for labels and prose. This bounds all later memory.
pub const MOST_CELLS: usize = Size::LARGEST_AREA as usize * 2 + 100_000;
const MOST_NAMES: usize = Size::LARGEST_AREA as usize + 100_000;
/// Words are counted by hash. Two that collide only seem more common than they are.
const WORD_COUNTERS: usize = 4096;
/// The characters that may part the fields of a table.
const DELIMITERS: [u8; 5] = *b",;\t|&";
const ROW: Word = Word::of(b"row");
const COLUMNS: [Word; 2] = [Word::of(b"col"), Word::of(b"column")];

#[derive(Clone, Default)]
pub struct Survey {
    pub numbers: usize,
    pub names: usize,
    pub has_words: bool,
    /// Whether anything but a line end could end a row.
    pub has_brackets: bool,
    /// Whether `--` stands among numbers, and so is a cell and not only a ruled line.
    pub dashes_are_cells: bool,
    /// Whether the first "row" comes straight after "col", as in a header or a JSON object.
    pub names_column_first: bool,
    /// The words, such as `end`, that are to be taken for cells.
    pub markers: &'static [(Word, CellValue)],
    /// The first `8x5` in the text.
    pub size: Option<(u16, u16)>,
    /// How often each of [`DELIMITERS`] occurs.
    delimiters: [usize; DELIMITERS.len()],
    words: Vec<u32>,
}

impl Survey {
    pub fn of(text: &str) -> Result<Self, ReadError> {
        let mut survey = Self { words: vec![0; WORD_COUNTERS], ..Self::default() };
        let (mut marks, mut last_word) = (0, Word::default());
        let (mut line_has_dashes, mut line_has_words, mut numbers_before_line) = (false, false, 0);
        for token in Lexer::new(text).map(|it| it.0).chain([Token::LineEnd]) {
            match token {
                Token::Number(_) => survey.numbers += 1,
                Token::Mark(_) => marks += 1,
                Token::Dashes => (marks, line_has_dashes) = (marks + 1, true),
                Token::Name(..) => survey.names += 1,
                Token::Size(width, height) => survey.size = survey.size.or(Some((width, height))),
                Token::Word(word) => {
                    if word == ROW && survey.count(ROW) == 0 {
                        survey.names_column_first = COLUMNS.contains(&last_word);
                    }
                    last_word = word;
                    survey.words[word.0 as usize % WORD_COUNTERS] += 1;
                    (survey.has_words, line_has_words) = (true, true);
                }
                Token::Open => survey.has_brackets = true,
                Token::Delimiter(byte) => {
                    survey.has_brackets |= byte != b',' && byte != b'\t';
                    if let Some(place) = DELIMITERS.iter().position(|&known| known == byte) {
                        survey.delimiters[place] += 1;
                    }
                }
                Token::LineEnd => {
                    let is_row =
                        survey.numbers - numbers_before_line > 2 * usize::from(line_has_words);
                    survey.dashes_are_cells |= line_has_dashes && is_row;
                    (line_has_dashes, line_has_words) = (false, false);
                    numbers_before_line = survey.numbers;
                }
                Token::Close | Token::Rule => {}
            }
            if survey.numbers + marks > MOST_CELLS || survey.names > MOST_NAMES {
                return Err(ReadError::TooLarge);
            }
        }
        Ok(survey)
    }

    /// The refusal of a text whose likeliest part has only so many knight's moves.
    pub fn not_understood(&self, part: &str, leaps: usize) -> ReadError {
        ReadError::NotUnderstood {
            beginning: excerpt(part),
            leaps,
            items: self.numbers + self.names,
        }
    }

    pub fn count(&self, word: Word) -> usize {
        self.words[word.0 as usize % WORD_COUNTERS] as usize
    }

    /// The same survey with the marker words as cells, if the text has any.
    pub fn with_markers(&self) -> Option<Self> {
        let has_marker = MARKERS.iter().any(|&(word, _)| self.count(word) > 0);
        has_marker.then(|| Self { markers: &MARKERS, ..self.clone() })
    }

    /// The commonest delimiter, if the text could be a table of fields.
    pub fn delimiter(&self) -> Option<u8> {
        let (delimiter, count) =
            DELIMITERS.into_iter().zip(self.delimiters).max_by_key(|it| it.1)?;
        (1..MOST_CELLS - self.numbers).contains(&count).then_some(delimiter)
    }
}
