//! Reading a tour from whatever text a program printed or a person saved.
//!
//! There is no reader for each layout. The text is cut into tokens, the tokens are grouped in a few
//! general ways (rows of a grid, runs of a list), and each grouping proposes readings. The knight
//! decides between them: where readings overlap, the one with the most legal moves wins.

mod decode;
mod error;
mod faults;
mod finds;
mod link;
mod options;
mod reading;
mod report;

pub use decode::decode_text;
pub use error::ReadError;
pub use faults::Fault;
use finds::Finds;
pub use options::{Alternative, ReadOptions};
pub use report::{Report, Verdict};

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
    let mut finds = Finds::default();
    link::find(text, &mut finds);
    finds.choose(text, &options)
}
