//! What a marker asks of a tour, beyond being one.

use super::checked::Report;
use crate::format::causes::Cause;
use crate::format::read::remarks::Flaw;
use crate::model::{Size, Square};

/// Conditions that a checked path must meet. By default there are none.
///
/// ```
/// use knights_tour::{ReadOptions, Requirements, Verdict, check_text};
///
/// let report = check_text("1 4 7 10\n8 11 2 5\n3 6 9 12", ReadOptions::default())?;
/// let mut requirements = Requirements::default();
/// requirements.closed = true;
/// assert_eq!(report.requiring(requirements).verdict(), Verdict::Invalid);
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Requirements {
    /// The board's rectangle.
    pub size: Option<Size>,
    /// The first square.
    pub start: Option<Square>,
    /// The last square.
    pub end: Option<Square>,
    /// Whether the last square must be a knight's move from the first.
    pub closed: bool,
}

impl Report {
    /// The report with a fault for each requirement that is missed.
    ///
    /// An unfinished path cannot miss an end or fail to close yet. Those become conditions of its
    /// link and of its [`Outlook`](crate::Outlook).
    pub fn requiring(mut self, requirements: Requirements) -> Self {
        let Requirements { size: required_size, start, end, closed } = requirements;
        let (size, length) = (self.board().size(), self.path().len());
        let (first, last) = (size.square(self.path()[0]), size.square(self.path()[length - 1]));
        let numbers = self.review.step_numbers.as_ref();
        let steps = numbers.map_or([1, length as u32], |steps| [steps[0], steps[length - 1]]);
        let is_finished = steps[1] >= self.board().square_count();

        if let Some(required) = required_size.filter(|&required| required != size) {
            // Squares of one board mean nothing on another, so no more is said.
            self.add_fault(1, Flaw::WrongSize { size, required }, &[]);
            self.add_cause(Cause::of_size(size, required));
            return self;
        }
        if let Some(start) = start.filter(|&start| start != first && steps[0] == 1) {
            self.add_fault(1, Flaw::WrongStart { square: first, required: start }, &[first]);
            self.add_cause(Cause::of_start(size, self.order, first, start));
        }
        match end {
            Some(end) if !self.board().contains(end) => {
                self.add_fault(steps[1], Flaw::EndOffBoard { required: end }, &[]);
            }
            Some(end) if is_finished && end != last => {
                self.add_fault(steps[1], Flaw::WrongEnd { square: last, required: end }, &[last]);
            }
            _ => {}
        }
        if closed && is_finished && !last.is_leap_from(first) {
            self.add_fault(steps[1], Flaw::NotClosed { last, first }, &[last, first]);
        }
        if !is_finished && (closed || end.is_some()) {
            let asked = &self.problem;
            let closing = asked.clone().with_closed(closed || asked.is_closed());
            self.problem = closing.clone().with_end(end.or(asked.end())).unwrap_or(closing);
        }
        self
    }
}
