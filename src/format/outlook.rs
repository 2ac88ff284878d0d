//! Whether the unfinished path of a report can be finished.

use super::read::{Report, Verdict};
use crate::effort::Work;
use crate::model::{Worded, message};
use crate::solver::{DeadEndSearch, Outlook};

/// The work of finding an [`Outlook`], done a slice at a time. It is counted, and always ends.
///
/// ```
/// use knights_tour::{Outlook, OutlookSearch, ReadOptions, check_text};
///
/// let report = check_text("4x3: a3 c2 a1 b3 c1 a2", ReadOptions::default())?;
/// let mut search = OutlookSearch::new(&report).expect("the path is legal and unfinished");
/// let outlook = std::iter::repeat_with(|| search.advance()).flatten().next();
/// let Some(Outlook::DeadEnd(dead_end)) = outlook else { panic!() };
/// assert_eq!(dead_end.last_good_step(), Some(4));
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
#[derive(Debug)]
pub struct OutlookSearch(pub(crate) DeadEndSearch);

impl OutlookSearch {
    /// `None` unless the verdict is [`Verdict::Partial`].
    pub fn new(report: &Report) -> Option<Self> {
        let search = || Self(DeadEndSearch::new(report.problem().clone(), report.path().to_vec()));
        (report.verdict() == Verdict::Partial).then(search)
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Outlook> {
        self.0.slice()
    }

    /// What is known by now, for a caller that can wait no longer.
    pub fn so_far(&self) -> Outlook {
        self.0.so_far()
    }
}

impl Report {
    /// The report with a note on whether its path can be finished, if that is known.
    pub fn with_outlook(mut self, outlook: &Outlook) -> Self {
        match outlook {
            Outlook::Finishable(_) => self.add_note(message!("note-finishable")),
            Outlook::DeadEnd(dead_end) => self.add_note(dead_end.message()),
            Outlook::Unknown => {}
        }
        self
    }
}
