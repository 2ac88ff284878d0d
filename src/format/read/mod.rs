//! Reading a tour from whatever text a program printed or a person saved.
//!
//! There is no reader for each layout. Five stages each feed the next, and use only earlier ones:
//! [`tokens`], [`groups`], [`candidates`], [`choice`] and [`report`].

mod candidates;
mod choice;
mod error;
mod groups;
mod options;
mod report;
mod tokens;

pub use error::ReadError;
pub(super) use groups::common_divisor;
pub use options::{Alternative, ReadOptions};
pub use report::{DeadEnd, Fault, Outlook, OutlookSearch, Report, Requirements, Verdict};
use tokens::Survey;
pub use tokens::decode_text;
pub(super) use tokens::narrowed;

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
    let text = tokens::narrowed(tokens::without_notes(text));
    let (text, commented) = &tokens::uncommented(&text);
    let survey = Survey::of(text)?;
    let pool = candidates::propose(text, commented, &survey, &options);
    let (reading, provenance) = choice::choose(pool, text, &options)?;
    Ok(Report::new(reading, provenance))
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
