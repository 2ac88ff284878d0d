//! Turns a whole cover into a tour by random changes. It is quick where there are many tours,
//! but its failure proves nothing.

use crate::solver::cover::{Cover, Effort, Mark};
use crate::solver::pins::{PinnedCell, Reshaper, route_short_gaps};

pub struct Mender {
    pub cover: Cover,
    task: MendingTask,
    /// What holds for every tour ends here. Later fixes are guesses about the pins.
    proven: Mark,
    /// With pins, the effort that one set of guesses gets, and the effort at which it is dropped.
    patience: Effort,
    give_up_at: Effort,
}

enum MendingTask {
    Routing,
    Joining,
    Reshaping(Reshaper),
}

impl Mender {
    pub fn new(cover: Cover) -> Self {
        let patience = 400 * cover.graph.count as Effort;
        Self { proven: cover.mark(), cover, task: MendingTask::Routing, patience, give_up_at: 0 }
    }

    /// Works for about one pass over the squares, and gives the cells of the tour if it has one.
    pub fn advance(&mut self, pins: &[PinnedCell]) -> Option<Vec<u32>> {
        let cover = &mut self.cover;
        let pass = cover.graph.count as Effort;
        if !pins.is_empty() && cover.effort >= self.give_up_at {
            self.task = MendingTask::Routing;
        }
        match &mut self.task {
            MendingTask::Routing if pins.is_empty() => self.task = MendingTask::Joining,
            MendingTask::Routing => {
                cover.undo(self.proven);
                cover.effort += pass;
                if route_short_gaps(cover, pins)
                    && cover.propagate()
                    && cover.graph.cut_off().is_none()
                {
                    self.give_up_at = cover.effort + self.patience / 8;
                    self.task = MendingTask::Joining;
                }
            }
            MendingTask::Joining => {
                let pieces = cover.join();
                if pieces.count > 1 {
                    cover.perturb(&pieces, cover.effort + 4 * pass + 1000);
                } else if pins.is_empty() {
                    drop(pieces);
                    return Some(cover.path());
                } else {
                    self.give_up_at = cover.effort + self.patience;
                    self.patience += self.patience / 8;
                    self.task = MendingTask::Reshaping(Reshaper::new(cover, pins));
                }
            }
            MendingTask::Reshaping(reshaper) => return reshaper.advance(cover, pins),
        }
        None
    }
}
