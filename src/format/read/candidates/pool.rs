//! Keeping the best reading of each part of the text.

use std::ops::Range;

use super::candidate::Candidate;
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

fn is_link(candidate: &Candidate) -> bool {
    candidate.reading.is_none() && candidate.refusal.is_none()
}

impl Pool {
    /// Keeps a candidate if it is better than all that it overlaps put together.
    pub fn add(&mut self, candidate: Candidate) {
        if !is_link(&candidate) && candidate.score <= self.too_weak {
            return;
        }
        let first = self.candidates.partition_point(|kept| kept.span.end <= candidate.span.start);
        let end =
            self.candidates.partition_point(|kept| kept.span.start < candidate.span.end).max(first);
        let rivals = &self.candidates[first..end];
        if rivals.iter().any(is_link)
            || !rivals.is_empty()
                && rivals.iter().map(|rival| rival.score).sum::<usize>() >= candidate.score
        {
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

    pub fn has_refusal(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn account_for(&self, numbers: usize) -> bool {
        self.candidates.iter().any(|candidate| candidate.is_most_of(numbers))
    }

    pub fn add_link(&mut self, span: Range<usize>) {
        if self.candidates.len() < MOST_CANDIDATES {
            self.add(Candidate { span, ..Candidate::default() });
        }
    }
}
