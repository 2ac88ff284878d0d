//! A reading, and the evidence for it.

use std::mem::{Discriminant, discriminant};

use super::links::open_link;
use super::reading::Reading;
use crate::format::read::ReadError;
use crate::format::read::remarks::ReadAs;
use crate::format::read::tokens::Span;
use crate::model::Size;

/// A reading, the bytes it was made from, and the evidence for it.
#[derive(Default)]
pub struct Candidate {
    pub span: Span,
    /// It has no path if this is a link, and may have none if this is refused.
    pub reading: Reading,
    pub link: Option<String>,
    pub leaps: usize,
    /// How many different steps it has that the board has room for.
    pub sound_steps: usize,
    pub score: usize,
    /// It holds its part of the text against worse readings, but cannot be judged.
    pub refusal: Option<ReadError>,
}

impl Candidate {
    /// What one more legal move adds to the score.
    pub const SCORE_A_STEP: usize = 5;

    /// A legal move counts for far more than a step that is merely there.
    pub fn new(span: Span, reading: Reading) -> Self {
        let (leaps, length) = (reading.leaps(), reading.path.len());
        let is_sound = |&at: &usize| {
            reading.step(at) <= reading.size().area()
                && (at == 0 || reading.step(at) != reading.step(at - 1))
        };
        let sound_steps = (0..length).filter(is_sound).count();
        let score = (4 * leaps + 2 * sound_steps).saturating_sub(length).max(1);
        Self { span, reading, leaps, sound_steps, score, ..Self::default() }
    }

    /// Moves in no order, or after a step off the board, are as good evidence as those of a path.
    pub fn of_moves(span: Span, reading: Reading, leaps: usize) -> Self {
        Self { leaps, score: Self::SCORE_A_STEP * leaps, ..Self::new(span, reading) }
    }

    pub fn open(self) -> Result<Reading, ReadError> {
        self.refusal.map_or(Ok(()), Err)?;
        self.link.map_or(Ok(self.reading), |address| open_link(&address))
    }

    /// Its layout, and its size if it is a grid. The runs of one log have the same.
    pub fn kind(&self) -> Option<(Discriminant<ReadAs>, Option<Size>)> {
        let layout = discriminant(self.reading.description.first()?);
        Some((layout, self.is_grid().then(|| self.reading.size())))
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.reading.description[..], [ReadAs::Grid { .. }, ..])
    }

    /// How many steps do not follow from the one before by a knight's move.
    pub fn slips(&self) -> usize {
        self.reading.path.len().saturating_sub(self.leaps + 1)
    }

    /// Whether it is large, and has nearly all of so many numbers as its steps. Then no other
    /// reading is likely, and trying one would take time and memory.
    pub fn is_most_of(&self, numbers: usize) -> bool {
        numbers > 100_000 && self.sound_steps > numbers - numbers / 10
    }

    /// Whether most of it is knight's moves.
    pub fn is_convincing(&self) -> bool {
        self.reading.path.is_empty() || self.leaps * 2 > self.reading.path.len()
    }

    pub fn is_full(&self) -> bool {
        self.link.is_some() || self.is_convincing() && self.reading.is_full()
    }

    pub fn is_printed_again_as(&self, next: &Self) -> bool {
        let (one, other) = (&self.reading, &next.reading);
        self.kind() != next.kind() && one.path == other.path && one.steps == other.steps
    }

    /// Whether the next has one more move, or this shows only where the next will start.
    pub fn is_frame_before(&self, next: &Self) -> bool {
        let (one, other) = (&self.reading.path, &next.reading.path);
        !one.is_empty()
            && other.starts_with(one)
            && (one.len() == 1 || other.len() == one.len() + 1)
    }
}

pub fn total_score(candidates: &[Candidate]) -> usize {
    candidates.iter().map(|candidate| candidate.score).sum()
}
