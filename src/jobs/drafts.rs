//! When to show a better tour while the work on it goes on.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::model::Tour;

/// Each tour is sent and drawn whole, so a larger board is shown less often.
const MILLISECONDS_A_SQUARE: f64 = 0.004;
const FEWEST_MILLISECONDS: f64 = 120.0;

#[derive(Default)]
pub(super) struct Drafts {
    next_look: f64,
    /// The hash of the path that the page has.
    shown: u64,
}

impl Drafts {
    /// Whether the tour is new, and it is time for one. The first is due at once.
    pub fn is_due(&mut self, tour: &Tour, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        let interval = MILLISECONDS_A_SQUARE * f64::from(tour.size().area());
        self.next_look = now + interval.max(FEWEST_MILLISECONDS);
        self.is_new(tour)
    }

    /// Notes the tour as shown.
    pub fn is_new(&mut self, tour: &Tour) -> bool {
        let mut hasher = DefaultHasher::new();
        tour.path().hash(&mut hasher);
        std::mem::replace(&mut self.shown, hasher.finish()) != self.shown
    }
}
