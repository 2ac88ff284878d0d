//! The facts of the tour on the board, worked out only while they are on show.

use super::answer::Shown;
use crate::jobs::{EngineTask, Lane, Reply, copy_of};
use crate::model::{Facts, Message, message};
use crate::state::notices::Handled;
use crate::state::outbox::Outbox;
use crate::words::Wording;

const MOST_SUMS: usize = 50;

#[derive(Default)]
pub(crate) struct FactsPanel {
    is_asked: bool,
    facts: Option<Box<Facts>>,
}

impl FactsPanel {
    /// Each fact after its label, once they are known.
    pub fn sheet(&self, wording: Wording) -> Option<Vec<(Message, Message)>> {
        let (facts, from_zero) = (self.facts.as_ref()?, wording.from_zero);
        let listed = |sums: Vec<u64>| {
            let first: Vec<_> = sums.iter().take(MOST_SUMS).map(|&it| wording.number(it)).collect();
            message!("facts-sums", sums = first.join(" · "), more = sums.len() - first.len())
        };
        let mut rows = facts.entries(from_zero);
        rows.push((message!("facts-row-sums"), listed(facts.row_sums(from_zero))));
        rows.push((message!("facts-column-sums"), listed(facts.column_sums(from_zero))));
        Some(rows)
    }

    pub(super) fn request(&mut self, tour: &Shown, out: &mut Outbox) -> Handled {
        if !std::mem::replace(&mut self.is_asked, true) {
            out.start(
                Lane::Facts,
                EngineTask::Facts(tour.problem.clone()),
                copy_of(tour.path.squares())?,
            );
        }
        Ok(())
    }

    pub fn receive(&mut self, reply: Reply) {
        if let Reply::Facts(facts) = reply {
            self.facts = Some(facts);
        }
    }

    pub fn forget(&mut self, out: &mut Outbox) {
        out.stop(Lane::Facts);
        *self = Self::default();
    }
}
