//! Reading a tour from whatever text a program printed or a person saved.
//!
//! There is no reader for each layout. Five stages each feed the next, and use only earlier ones:
//! [`tokens`], [`groups`], [`candidates`], [`choice`] and [`report`].

mod candidates;
mod choice;
mod error;
mod groups;
mod options;
mod remarks;
mod report;
mod tokens;

pub(super) use candidates::MOST_CANDIDATES as MOST_TOURS;
use candidates::{Candidate, Pool, Reader};
pub use error::ReadError;
pub(super) use groups::is_label_line;
pub use options::{Alternative, ReadOptions};
pub(crate) use report::Review;
pub use report::{Fault, Report, Requirements, Verdict};
use tokens::Survey;
pub(super) use tokens::narrowed;

/// The largest tour with a step to a line, and some prose.
const MOST_LINES: usize = crate::model::Size::LARGEST_AREA as usize + 100_000;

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
    Ok(Report::new(choice::choose(tours_in(text, &options)?, &options)?, &options))
}

/// Checks every tour in a text, in the order of [`ReadOptions::tour`].
pub(super) fn check_each(
    text: &str,
    options: &ReadOptions,
) -> Result<impl Iterator<Item = Result<Report, ReadError>>, ReadError> {
    Ok(tours_in(text, options)?.into_iter().map(|tour| Ok(Report::new(tour.open()?, options))))
}

/// There is at least one.
fn tours_in(text: &str, options: &ReadOptions) -> Result<Vec<Candidate>, ReadError> {
    require_text(text)?;
    let text = tokens::without_prose(text);
    let text = tokens::narrowed(&text);
    let text = tokens::with_start_of_game(&text);
    let (commented, text) = (&text, &tokens::uncommented(&text));
    let survey = &Survey::of(text)?;
    let find = |options: &ReadOptions| {
        let reader = Reader { text, commented, survey, options, pool: Pool::default() };
        choice::tours(reader.propose()?, text, survey)
    };
    let tours = find(options)?;
    match choice::shared_numbering(&tours).filter(|_| options.counts_from_zero.is_none()) {
        None => Ok(tours),
        counts_from_zero => find(&ReadOptions { counts_from_zero, ..options.clone() }),
    }
}

/// Pictures and archives are full of bytes that look like squares.
fn require_text(text: &str) -> Result<(), ReadError> {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').as_bytes();
    let start = &start[..start.len().min(1024)];
    let is_binary = start.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25)).count() > 2;
    let has = |mark: &[u8]| start.windows(mark.len()).any(|it| it == mark);
    if start.is_empty() {
        Err(ReadError::Empty)
    } else if is_binary || start.starts_with(b"%PDF") || has(b"<svg") || has(b"even odd rule") {
        Err(ReadError::NotText)
    } else if text.len() > MOST_LINES && text.matches('\n').nth(MOST_LINES).is_some() {
        Err(ReadError::TooLarge)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests;
