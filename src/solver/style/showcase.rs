//! Hands out better and better tours while the annealing goes on.

use super::anneal::Annealer;
use crate::effort::{Effort, Meter};
use crate::model::{Index, Score, Tour, TourError};
use crate::solver::frame::Frame;

/// The annealing gets this many times the effort of the tours that are made of it on the way.
const ANNEALING_SHARE: Effort = 12;

/// Takes each better tour, or why one failed its check.
pub(in crate::solver) type Show = Box<dyn Fn(Result<Tour, TourError>) + Send + Sync>;

pub(super) struct Showcase {
    pub best: Tour,
    /// Without one, every tour is shown.
    score: Option<Score>,
    show: Show,
    /// A plain tour that no styled one beats is shown in their place.
    pub is_shown: bool,
    /// The meter's reading at which the next glimpse may be taken.
    due: Effort,
}

impl Showcase {
    pub fn new(best: Tour, score: Option<Score>, show: Show) -> Self {
        Self { best, score, show, is_shown: false, due: 0 }
    }

    /// Shows a path if it is the best so far.
    pub fn offer(&mut self, path: Option<Vec<Index>>, meter: &Meter) {
        let Some(path) = path else { return };
        meter.add(4 * path.len());
        let tour = match Tour::from_indices(self.best.problem().clone(), path) {
            Ok(tour) => tour,
            Err(fault) => return (self.show)(Err(fault)),
        };
        let score = self.score.and_then(|_| Score::of(&tour));
        if score.zip(self.score).is_none_or(|(new, old)| new.count() < old.count()) {
            (self.best, self.score, self.is_shown) = (tour, score, false);
        }
        if !std::mem::replace(&mut self.is_shown, true) {
            (self.show)(Ok(self.best.clone()));
        }
    }

    /// Offers what the annealer would give if it stopped now, unless that was done lately.
    pub async fn glimpse(&mut self, annealer: &Annealer, frame: &Frame, meter: &Meter) {
        let before = meter.spent();
        let may_gain = |score: Score| i64::from(annealer.promise()) < score.count() as i64;
        if before >= self.due && self.score.is_some_and(may_gain) {
            self.offer(annealer.clone().finish(frame, meter).await, meter);
            self.due = meter.spent() + ANNEALING_SHARE * (meter.spent() - before);
        }
    }
}
