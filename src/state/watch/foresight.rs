//! What the solver has proven about a search: how much of its path can still begin a tour.
//!
//! A depth-first search never takes back a path that begins a tour. So all such paths that it
//! meets begin one another, and one list holds what is known, whichever step is shown.

use std::ops::Range;

use super::recording::{MOST_SQUARES_TIMED, Recording};
use crate::model::{Index, Reason};
use crate::textbook::Prospect;

#[derive(Default)]
pub(crate) struct Foresight {
    /// The longest path of the search that is proven to begin a tour.
    good: Vec<Placed>,
    /// Moves from `good` that are proven to leave none.
    losses: Vec<Loss>,
    /// The last placement at which the path was seen to be doomed.
    doomed_until: u64,
    /// The search's steps when the solver was last asked.
    asked_at: Option<u64>,
}

/// A square of a path, and the placement that put the knight there.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub square: Index,
    pub placement: u64,
}

struct Loss {
    last_good_step: usize,
    fatal: Placed,
    reason: Reason,
}

/// A path that is proven to lead to no tour, and where it went wrong.
pub(crate) struct Doom<'a> {
    /// 0 if the start itself has no tour.
    pub last_good_step: u32,
    pub reason: &'a Reason,
    /// The placements since the last good step.
    pub spent: u64,
    /// The search's steps once the fatal move is made.
    pub fatal_search_step: u64,
}

impl Foresight {
    /// `None` unless it is proven.
    pub(super) fn doom(&self, recording: &Recording) -> Option<Doom<'_>> {
        let (search, kept) = (&recording.search, self.good_steps(recording));
        let &next = search.path().get(kept)?;
        let is_made = |loss: &&Loss| loss.last_good_step == kept && loss.fatal.square == next;
        let Loss { fatal, reason, .. } = self.losses.iter().rfind(is_made)?;
        let since = self.good[..kept].last().map_or(0, |last| last.placement);
        Some(Doom {
            last_good_step: kept as u32,
            reason,
            spent: search.placements() - since,
            fatal_search_step: 2 * fatal.placement - kept as u64 - 2,
        })
    }

    /// The placements that are proven wasted, in runs, each with the last good step before it.
    pub fn wasted(&self) -> impl Iterator<Item = (Range<u64>, u32)> {
        let times = || self.good.iter().map(|step| step.placement);
        let (begins, ends) =
            ([0].into_iter().chain(times()), times().chain([self.doomed_until + 1]));
        begins.zip(ends).map(|(good, next)| good + 1..next).zip(0..).filter(|it| !it.0.is_empty())
    }

    /// Takes in what the search's present step shows.
    pub(super) fn follow(&mut self, recording: &Recording) {
        let search = &recording.search;
        if search.has_tour() && self.good.len() < search.path().len() && is_timed(recording) {
            self.good = timed_path(recording);
        } else if self.doom(recording).is_some() {
            self.doomed_until = self.doomed_until.max(search.placements());
        }
    }

    /// The path to ask the solver about, if it is undecided and was not just asked.
    pub(super) fn question(&mut self, recording: &Recording) -> Option<Vec<Placed>> {
        let is_open = is_timed(recording)
            && recording.steps() > 0
            && self.good_steps(recording) < recording.search.path().len()
            && self.doom(recording).is_none();
        let is_new = is_open && self.asked_at.replace(recording.steps()) != Some(recording.steps());
        is_new.then(|| timed_path(recording))
    }

    pub(super) fn learn(&mut self, mut path: Vec<Placed>, prospect: Prospect) {
        match prospect {
            Prospect::Open => {}
            Prospect::Doomed { last_good_step, reason } => {
                let last_good_step = last_good_step as usize;
                self.losses.push(Loss { last_good_step, fatal: path[last_good_step], reason });
                path.truncate(last_good_step);
            }
            Prospect::Unknown => return,
        }
        if path.len() > self.good.len() {
            self.good = path;
        }
    }

    fn good_steps(&self, recording: &Recording) -> usize {
        let pairs = self.good.iter().zip(recording.search.path());
        pairs.take_while(|&(good, &square)| good.square == square).count()
    }
}

fn is_timed(recording: &Recording) -> bool {
    recording.search.problem().size().area() <= MOST_SQUARES_TIMED
}

fn timed_path(recording: &Recording) -> Vec<Placed> {
    let steps = recording.search.path().iter().zip(recording.times());
    steps.map(|(&square, placement)| Placed { square, placement }).collect()
}
