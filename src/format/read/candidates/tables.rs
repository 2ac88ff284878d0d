//! Finding the damaged line of a table such as `step,row,col`. Every number after it would be
//! taken for its neighbour.

use std::mem;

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
        let sample = Vec::from_iter(self.text.lines().map(Record::of).take(SAMPLE));
        let shape = |record: &Record| (record.numbers.len(), record.fields);
        let alike = |wanted| sample.iter().filter(move |it| shape(it) == wanted);
        let (width, fields) =
            sample.iter().map(shape).filter(|it| it.0 > 1).max_by_key(|&it| alike(it).count())?;
        let numbers = Vec::from_iter(alike((width, fields)).flat_map(|it| it.numbers.clone()));
        self.record_shape(&numbers).filter(|&(stride, _)| stride == width)?;
        // The heading that pandas writes has a corner, and then counts the columns.
        let shapes =
            self.text.lines().map(|it| (!it.starts_with(",0,1")).then(|| shape(&Record::of(it))));
        let (sound, damaged) = (Some((width, fields)), Some((width - 1, fields)));
        let mut above = None;
        (1..).zip(shapes).find_map(|(number, line)| match (mem::replace(&mut above, line), line) {
            lines if lines == (damaged, sound) => Some(number - 1),
            lines => (lines == (sound, damaged)).then_some(number),
        })
    }
}
