//! Which of a game's steps the player did not make, so that the finish credits nobody wrongly.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Credit {
    pub hints: u32,
    /// How many steps were made at the last hint, so that asking there again is free.
    pub hinted: Option<u32>,
    /// How many steps the game began with, from a link or from another tab.
    pub given: u32,
    /// The first and last step of each run that the solver made.
    pub solver: Vec<(u32, u32)>,
    /// Where there is no tour: the step at which the path reached the score.
    pub reached: Option<u32>,
}

impl Credit {
    pub fn solver_steps(&self) -> u32 {
        let lengths = self.solver.iter().map(|&(first, last)| (first..=last).count() as u32);
        lengths.fold(0, u32::saturating_add)
    }

    pub fn count_hint(&mut self, steps: u32) {
        let is_new = self.hinted.replace(steps) != Some(steps);
        self.hints = self.hints.saturating_add(is_new.into());
    }

    /// Forgets the steps after the first `steps`. The hints were seen all the same.
    pub fn truncate(&mut self, steps: u32) {
        self.given = self.given.min(steps);
        self.hinted = self.hinted.filter(|&hinted| hinted <= steps);
        self.reached = self.reached.filter(|&reached| reached <= steps);
        self.solver.retain(|&(first, _)| first <= steps);
        self.solver.iter_mut().for_each(|(_, last)| *last = steps.min(*last));
    }
}
