//! What the exact search knows of the steps that squares are on.

use crate::solver::cover::Cover;
use crate::solver::pins::{Move, PinnedCell, StepAssignment, Survey, Tip};

/// The defaults are for a search to which any order will do.
pub trait Steps {
    /// Bans and fixes the links that the steps decide, and says whether a tour may remain.
    async fn deduce(&mut self, _: &mut Cover) -> bool {
        true
    }

    /// Where a step can be added next, unless every tour of the cover would fit the steps.
    fn tips(&self) -> Option<&[Tip]> {
        None
    }

    /// Adds a step at a tip, if it can.
    fn make(&mut self, _: &mut Cover, _: Move) -> bool {
        false
    }

    /// A moment that `undo` can return to.
    fn mark(&self) -> usize {
        0
    }

    fn undo(&mut self, _mark: usize) {}
}

pub struct AnySteps;

impl Steps for AnySteps {}

pub struct PinnedSteps {
    table: StepAssignment,
    survey: Survey,
}

impl PinnedSteps {
    /// Fails if two pins that follow one another cannot be linked.
    pub async fn new(cover: &mut Cover, pins: &[PinnedCell]) -> Option<Self> {
        let (table, survey) = (StepAssignment::new(cover, pins).await, Survey::new(cover).await);
        table.link_neighbours(cover).then_some(Self { table, survey })
    }
}

impl Steps for PinnedSteps {
    async fn deduce(&mut self, cover: &mut Cover) -> bool {
        loop {
            let before = (cover.mark(), self.mark());
            if !self.survey.run(cover, &mut self.table).await {
                return false;
            } else if before == (cover.mark(), self.mark()) {
                return true;
            } else if !cover.propagate().await {
                return false;
            }
        }
    }

    fn tips(&self) -> Option<&[Tip]> {
        (self.survey.gaps > 1).then_some(&self.survey.tips)
    }

    fn make(&mut self, cover: &mut Cover, step: Move) -> bool {
        self.table.make(cover, step)
    }

    fn mark(&self) -> usize {
        self.table.mark()
    }

    fn undo(&mut self, mark: usize) {
        self.table.undo(mark);
    }
}
