//! Finding the damaged line of a table such as `step,row,col`. Every number after it would be
//! taken for its neighbour.

use std::mem;

use super::Reader;
use super::number_lists::{LONGEST_RECORD, SAMPLE};
use crate::format::read::tokens::{GAP, Lexer, Token};

/// A line's numbers, and how many fields it has. Where spaces part those, words are none. A line
/// that begins with a label has neither.
fn record(line: &str) -> (Vec<u32>, usize) {
    let (mut numbers, mut gaps, mut delimiters) = (Vec::new(), 0, 0);
    let is_labelled = line.bytes().take_while(u8::is_ascii_alphabetic).count() > 3;
    for (token, _) in Lexer::new(line).take(4 * LONGEST_RECORD) {
        match token {
            Token::Word(_) if is_labelled => return (Vec::new(), 0),
            Token::Mark(GAP) => gaps += 1,
            // A negative number is a step off the board, and no damage.
            Token::Number(number) | Token::Mark(number) => numbers.push(number),
            Token::Delimiter(b',' | b';' | b'\t') => delimiters += 1,
            _ => {}
        }
    }
    let fields = (gaps + numbers.len()).max(delimiters + 1);
    (numbers, fields)
}

impl Reader<'_> {
    /// The first line, from 1, that has the fields of the records next to it but one number fewer.
    pub fn damaged_line(&self) -> Option<usize> {
        let sample = Vec::from_iter(self.text.lines().map(record).take(SAMPLE));
        let shape = |(numbers, fields): &(Vec<u32>, usize)| (numbers.len(), *fields);
        let alike = |wanted| sample.iter().filter(move |it| shape(it) == wanted);
        let (width, fields) =
            sample.iter().map(shape).filter(|it| it.0 > 1).max_by_key(|&it| alike(it).count())?;
        let numbers = Vec::from_iter(alike((width, fields)).flat_map(|it| it.0.clone()));
        self.record_shape(&numbers).filter(|&(stride, _)| stride == width)?;
        // The heading that pandas writes has a corner, and then counts the columns.
        let shapes =
            self.text.lines().map(|it| (!it.starts_with(",0,1")).then(|| shape(&record(it))));
        let (sound, damaged) = (Some((width, fields)), Some((width - 1, fields)));
        let mut above = None;
        (1..).zip(shapes).find_map(|(number, line)| match (mem::replace(&mut above, line), line) {
            lines if lines == (damaged, sound) => Some(number - 1),
            lines => (lines == (sound, damaged)).then_some(number),
        })
    }
}
