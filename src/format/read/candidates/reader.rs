//! What every way of proposing candidates works with.

use std::ops::Range;

use super::pool::Pool;
use crate::format::read::ReadOptions;
use crate::format::read::tokens::Survey;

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
    pub fn try_each(&mut self, ways: &[fn(&mut Reader)]) {
        for way in ways {
            if self.survey.numbers > 0 && !self.pool.account_for(self.survey.numbers) {
                way(self);
            }
        }
    }

    /// The same for a less likely view of the text, whose readings join `pool` only if they convince.
    pub fn try_each_beside(mut self, pool: &mut Pool, ways: &[fn(&mut Reader)]) {
        if !pool.account_for(self.survey.numbers) {
            self.try_each(ways);
        }
        let convincing = self
            .pool
            .candidates
            .into_iter()
            .filter(|it| it.leaps > 1 && it.is_convincing() && it.refusal.is_none());
        convincing.for_each(|candidate| pool.add(candidate));
    }
}
