//! Keeping the best reading of each part of the text.

use super::candidate::{Candidate, total_score};
use crate::format::read::ReadError;

/// Tours after so many are not kept, which bounds the time and memory for comparing them.
pub const MOST_CANDIDATES: usize = 1_000;

/// Readings that do not overlap, in the order of the text.
#[derive(Default)]
pub struct Pool {
    pub candidates: Vec<Candidate>,
    /// The score of the last candidate that there was no room for.
    too_weak: usize,
    /// What to say if nothing is found.
    pub refusal: Option<ReadError>,
}

impl Pool {
    /// Keeps a candidate if it is better than all that it overlaps put together.
    pub fn add(&mut self, candidate: Candidate) {
        if candidate.link.is_none() && candidate.score <= self.too_weak {
            return;
        }
        let first = self.candidates.partition_point(|kept| kept.span.end <= candidate.span.start);
        let end =
            self.candidates.partition_point(|kept| kept.span.start < candidate.span.end).max(first);
        let rivals = &self.candidates[first..end];
        let is_beaten = !rivals.is_empty() && total_score(rivals) >= candidate.score;
        if is_beaten || rivals.iter().any(|rival| rival.link.is_some()) {
            return;
        }
        self.candidates.drain(first..end);
        self.candidates.insert(first, candidate);
        if self.candidates.len() > MOST_CANDIDATES {
            let weakest =
                (0..self.candidates.len()).rev().min_by_key(|&at| self.candidates[at].score);
            self.too_weak = self.candidates.remove(weakest.unwrap_or(0)).score;
        }
    }

    /// Keeps the first reason that something was not read.
    pub fn refuse(&mut self, refusal: ReadError) {
        self.refusal.get_or_insert(refusal);
    }

    pub fn account_for(&self, numbers: usize) -> bool {
        self.candidates.iter().any(|candidate| candidate.is_most_of(numbers))
    }
}
