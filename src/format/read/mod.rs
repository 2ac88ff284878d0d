//! Reading a tour from whatever text a program printed or a person saved.
//!
//! There is no reader for each layout. The text is cut into tokens, the tokens are grouped in a few
//! general ways (rows of a grid, runs of a list), and each grouping proposes readings. The knight
//! decides between them: where readings overlap, the one with the most legal moves wins.

mod bare;
mod blocks;
mod decode;
mod error;
mod faults;
mod finds;
mod frame;
mod grid;
mod labels;
mod lexer;
mod link;
mod list;
mod options;
mod reading;
mod report;
mod rows;
mod runs;
mod survey;
mod token;

pub use decode::decode_text;
pub use error::ReadError;
pub use faults::Fault;
use finds::Finds;
pub use options::{Alternative, ReadOptions};
pub use report::{Report, Verdict};
use rows::Layout;
use runs::Items;
use survey::Survey;

/// Finds a tour, or a link to one, in a text and checks it.
///
/// ```
/// use knights_tour::{ReadOptions, Verdict, check_text};
///
/// let text = "Found it!\n[[0, 3, 6, 9], [7, 10, 1, 4], [2, 5, 8, 11]]";
/// let report = check_text(text, ReadOptions::default())?;
/// assert_eq!(report.verdict(), Verdict::Tour);
/// assert_eq!(report.reading(), "4x3 grid, counted from 0");
///
/// let report = check_text("a1 b3 c4", ReadOptions::default())?;
/// assert_eq!(report.faults()[0].step(), 3);
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
pub fn check_text(text: &str, options: ReadOptions) -> Result<Report, ReadError> {
    require_text(text)?;
    let text = &*decode::narrowed(text);
    let survey = Survey::of(text)?;
    let mut reader = Reader { text, survey: &survey, options: &options, finds: Finds::default() };
    link::find(text, &mut reader.finds);
    if survey.names > 0 {
        reader.find_lists(Items::Names);
    }
    // Between readings that are equally good, the earlier wins.
    let readers_of_numbers: [&dyn Fn(&mut Reader); 6] = [
        &|reader| reader.find_grids(Some(Layout::Lines)),
        &|reader| reader.find_grids(survey.has_brackets.then_some(Layout::Brackets)),
        &|reader| reader.find_lists(Items::Pairs),
        &|reader| reader.find_grids(survey.delimiter().map(Layout::Fields)),
        &|reader| reader.find_bare_numbers(),
        &|reader| reader.find_grids(Layout::columns(text)),
    ];
    for read in readers_of_numbers {
        if survey.numbers > 0 && !reader.finds.account_for(survey.numbers) {
            read(&mut reader);
        }
    }
    reader.finds.choose(text, &options)
}

/// The work on one text. Each way to group tokens adds its methods in its own file.
struct Reader<'a> {
    text: &'a str,
    survey: &'a Survey,
    options: &'a ReadOptions,
    finds: Finds,
}

/// Pictures and archives are full of bytes that look like squares.
fn require_text(text: &str) -> Result<(), ReadError> {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').as_bytes();
    let start = &start[..start.len().min(1024)];
    let is_binary = start.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25)).count() > 2;
    if start.is_empty() {
        Err(ReadError::Empty)
    } else if is_binary || start.starts_with(b"%PDF") || start.windows(4).any(|it| it == b"<svg") {
        Err(ReadError::NotText)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests;
