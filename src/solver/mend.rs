//! Turns a whole cover into a tour by random changes. It is quick where there are many tours,
//! but its failure proves nothing.

use super::cover::{Cover, Effort, Mark};
use super::pins::{Reshaper, Stop, route_short_gaps};

pub(super) struct Mender {
    pub cover: Cover,
    stage: Stage,
    /// What holds for every tour ends here. Later fixes are guesses about the pins.
    proven: Mark,
    /// With pins, the effort that one set of guesses gets, and the effort at which it is dropped.
    patience: Effort,
    give_up_at: Effort,
}

enum Stage {
    Routing,
    Joining,
    Reshaping(Reshaper),
}

impl Mender {
    pub fn new(cover: Cover) -> Self {
        let patience = 400 * cover.graph.count as Effort;
        Self { proven: cover.mark(), cover, stage: Stage::Routing, patience, give_up_at: 0 }
    }

    /// Works for about one pass over the squares, and gives the cells of the tour if it has one.
    pub fn advance(&mut self, pins: &[Stop]) -> Option<Vec<u32>> {
        let cover = &mut self.cover;
        let pass = cover.graph.count as Effort;
        if !pins.is_empty() && cover.effort >= self.give_up_at {
            self.stage = Stage::Routing;
        }
        match &mut self.stage {
            Stage::Routing if pins.is_empty() => self.stage = Stage::Joining,
            Stage::Routing => {
                cover.undo(self.proven);
                cover.effort += pass;
                if route_short_gaps(cover, pins)
                    && cover.narrow()
                    && cover.graph.cut_off().is_none()
                {
                    self.give_up_at = cover.effort + self.patience / 8;
                    self.stage = Stage::Joining;
                }
            }
            Stage::Joining => {
                let pieces = cover.join();
                if pieces.count > 1 {
                    cover.stir(&pieces, cover.effort + 4 * pass + 1000);
                } else if pins.is_empty() {
                    drop(pieces);
                    return Some(cover.path());
                } else {
                    self.give_up_at = cover.effort + self.patience;
                    self.patience += self.patience / 8;
                    self.stage = Stage::Reshaping(Reshaper::new(cover, pins));
                }
            }
            Stage::Reshaping(reshaper) => return reshaper.advance(cover, pins),
        }
        None
    }
}
