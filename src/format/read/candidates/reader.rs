//! What every way of proposing candidates works with.

use std::ops::Range;

use super::pool::Pool;
use crate::format::read::ReadOptions;
use crate::format::read::tokens::Survey;

pub type Way = fn(&mut Reader);

/// The work on one text. Each kind of group adds its methods in its own file.
pub struct Reader<'a> {
    pub text: &'a str,
    /// The lines from which a comment mark was taken, in order.
    pub commented: &'a [Range<usize>],
    pub survey: &'a Survey,
    pub options: &'a ReadOptions,
    pub pool: Pool,
}

impl Reader<'_> {
    /// Tries ways to read the text's numbers, until one explains nearly all of them.
    pub fn try_each(&mut self, ways: &[Way]) {
        for way in ways {
            if self.survey.numbers > 0 && !self.pool.account_for(self.survey.numbers) {
                way(self);
            }
        }
    }

    /// The same for a less likely view of the text, whose readings are kept only if they convince.
    pub fn try_view(&mut self, text: &str, survey: &Survey, ways: &[Way]) {
        let mut view = Reader { text, survey, pool: Pool::default(), ..*self };
        if !self.pool.account_for(survey.numbers) {
            view.try_each(ways);
        }
        let found = view.pool.candidates.into_iter();
        found.filter(|it| it.leaps > 1 && it.is_sure()).for_each(|it| self.pool.add(it));
    }
}
