//! Stage 3: from groups to readings. Where two overlap, the one with more knight's moves stays.

mod candidate;
mod frame;
mod gaps;
mod grids;
mod links;
mod lists;
mod logs;
mod markers;
mod moves;
mod number_lists;
mod pool;
mod reading;
mod spelling;
mod square_numbers;
mod stacks;
mod tables;
mod tidy;

pub use candidate::Candidate;
pub use pool::{MOST_CANDIDATES, Pool};
pub use reading::{Provenance, Reading};
pub use spelling::Spelling;

use super::groups::{Layout, Notation, each_aligned_part};
use super::tokens::{Survey, Word, undotted};
use super::{ReadError, ReadOptions};

type Way = fn(&mut Reader);

/// The work on one view of a text. Each kind of group adds its methods in its own file.
pub struct Reader<'a> {
    pub text: &'a str,
    /// The same text before its comment marks were blanked.
    pub commented: &'a str,
    pub survey: &'a Survey,
    pub options: &'a ReadOptions,
    pub pool: Pool,
}

impl Reader<'_> {
    /// Tries every way to group the tokens. Between readings that are equally good, the earlier wins.
    pub fn propose(mut self) -> Result<Pool, ReadError> {
        let Self { text, survey, .. } = self;
        links::find_links(text, &mut self.pool);
        if survey.names > 0 {
            self.find_lists(Notation::Names);
        }
        let lines: Way = |it| it.find_grids(Some(Layout::Lines));
        let brackets: Way = |it| it.find_grids(it.survey.has_brackets.then_some(Layout::Brackets));
        let fields: Way = |it| it.find_grids(it.survey.delimiter().map(Layout::Fields));
        let columns: Way = |it| each_aligned_part(it.text, &mut |part| it.find_grids(Some(part)));
        let pairs: Way = |it| it.find_lists(Notation::Pairs);
        let numbers: Way = |it| it.find_number_lists();
        self.try_each(&[lines, brackets, pairs, fields, numbers, columns]);
        if let Some(survey) = &survey.with_markers() {
            self.try_view(text, survey, &[lines, brackets, fields]);
        }
        if survey.count(Word::MEASURE) > 0
            && !self.pool.account_for(survey.numbers.max(survey.names))
            && let text = &undotted(text)
            && let Ok(survey) = &Survey::of(text)
        {
            self.try_view(text, survey, &[pairs, numbers]);
        }
        let is_sure = |it: &Candidate| {
            it.is_convincing() && it.refusal.is_none() && it.reading.pair_order().is_none()
        };
        let damaged = (!self.pool.candidates.iter().any(is_sure)).then(|| self.damaged_line());
        damaged.flatten().map_or(Ok(self.pool), |line| Err(ReadError::Damaged { line }))
    }

    /// Tries ways to read the text's numbers, until one explains nearly all of them.
    fn try_each(&mut self, ways: &[Way]) {
        for way in ways {
            if self.survey.numbers > 0 && !self.pool.account_for(self.survey.numbers) {
                way(self);
            }
        }
    }

    /// The same for a less likely view of the text, whose readings are kept only if they convince.
    fn try_view(&mut self, text: &str, survey: &Survey, ways: &[Way]) {
        let commented = if text == self.text { self.commented } else { text };
        let mut view = Reader { text, commented, survey, pool: Pool::default(), ..*self };
        if !self.pool.account_for(survey.numbers) {
            view.try_each(ways);
        }
        let found = view.pool.candidates.into_iter().filter(|it| it.kind().is_some());
        found.filter(|it| it.leaps > 1 && it.is_convincing()).for_each(|it| self.pool.add(it));
    }
}
