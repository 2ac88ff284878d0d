//! Finding the damaged line of a table such as `step,row,col`. Every number after it would be
//! taken for its neighbour.

use super::number_lists::{LONGEST_RECORD, SAMPLE};
use super::reader::Reader;
use crate::format::read::tokens::{GAP, Lexer, Token};

/// A line as the fields of a table.
#[derive(Default)]
struct Record {
    numbers: Vec<u32>,
    fields: usize,
}

impl Record {
    /// A line that begins with a label has no fields. Where spaces part them, words are none.
    fn of(line: &str) -> Self {
        let (mut record, mut delimiters) = (Self::default(), 0);
        let is_labelled = line.bytes().take_while(u8::is_ascii_alphabetic).count() > 3;
        for token in Lexer::new(line).take(4 * LONGEST_RECORD) {
            match token {
                Token::Word(_) if is_labelled => return Self::default(),
                Token::Number(number) => record.numbers.push(number),
                Token::Mark(GAP) => record.fields += 1,
                // A negative number is a step off the board, and no damage.
                Token::Mark(mark) => record.numbers.push(mark),
                Token::Delimiter(b',' | b';' | b'\t') => delimiters += 1,
                _ => {}
            }
        }
        record.fields = (record.fields + record.numbers.len()).max(delimiters + 1);
        record
    }
}

impl Reader<'_> {
    /// The first line, from 1, that has the fields of the records next to it but one number fewer.
    pub fn damaged_line(&self) -> Option<usize> {
        let records = || self.text.lines().map(Record::of);
        let sample = Vec::from_iter(records().take(SAMPLE));
        let shape = |record: &Record| (record.numbers.len(), record.fields);
        let alike = |wanted| sample.iter().filter(move |it| shape(it) == wanted);
        let (width, fields) =
            sample.iter().map(shape).filter(|it| it.0 > 1).max_by_key(|&it| alike(it).count())?;
        let numbers = Vec::from_iter(alike((width, fields)).flat_map(|it| it.numbers.clone()));
        self.record_shape(&numbers).filter(|&(stride, _)| stride == width)?;
        // The heading that pandas writes has a corner, and then counts the columns.
        let is_heading = |line: &str| line.starts_with(",0,1");
        let is_damaged = |(record, line): &(Record, &str)| {
            shape(record) == (width - 1, fields) && !is_heading(line)
        };
        let mut lines = records().zip(self.text.lines());
        let mut above = lines.next()?;
        for (number, line) in (2..).zip(lines) {
            if is_damaged(&above) && shape(&line.0) == (width, fields) {
                return Some(number - 1);
            } else if is_damaged(&line) && shape(&above.0) == (width, fields) {
                return Some(number);
            }
            above = line;
        }
        None
    }
}
