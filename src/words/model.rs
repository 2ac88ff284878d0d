//! The model in English, as the library's users get it.

use super::{Wording, display_in_english, english_name};
use crate::model::{Facts, ProblemError, Reason, Score, SizeError, SquareError, TourError};

display_in_english!(ProblemError, Reason, Score, SizeError, SquareError, TourError);

impl std::error::Error for ProblemError {}
impl std::error::Error for SizeError {}
impl std::error::Error for SquareError {}
impl std::error::Error for TourError {}

impl Reason {
    /// The argument, with the start called step 0 or step 1. `Display` counts from 1.
    pub fn numbered(&self, from_zero: bool) -> &str {
        let said = |from_zero| Wording { from_zero, ..Wording::default() }.say(self);
        &self.english.0.get_or_init(|| Box::new([false, true].map(said)))[usize::from(from_zero)]
    }
}

impl Facts {
    /// Each fact in words, with a label.
    pub fn lines(&self, from_zero: bool) -> Vec<(&'static str, String)> {
        let entries = self.entries(from_zero).into_iter();
        entries.map(|(label, fact)| (english_name(label), Wording::default().say(fact))).collect()
    }
}
