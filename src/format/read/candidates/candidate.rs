//! A reading, and the evidence for it.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use super::reading::Reading;
use crate::format::read::ReadError;
use crate::format::read::groups::OddRow;
use crate::format::read::remarks::ReadAs;
use crate::format::read::tokens::Survey;
use crate::model::{Size, excerpt};

/// A reading, the bytes it was made from, and the evidence for it.
#[derive(Default)]
pub struct Candidate {
    pub span: Range<usize>,
    /// `None` for a link, and for some that are refused.
    pub reading: Option<Reading>,
    pub leaps: usize,
    /// How many different steps it has that the board has room for.
    pub sound_steps: usize,
    pub score: usize,
    /// It holds its part of the text against worse readings, but cannot be judged.
    pub refusal: Option<ReadError>,
    /// If this grid is chosen, the text is refused for this row.
    pub odd_row: Option<OddRow>,
    /// If this grid is chosen, its reader is told that this row was passed over.
    pub row_below: Option<OddRow>,
}

impl Candidate {
    /// What one more legal move adds to the score.
    pub const SCORE_A_STEP: usize = 5;

    /// A legal move counts for far more than a step that is merely there.
    pub fn new(span: Range<usize>, reading: Reading) -> Self {
        let (leaps, length) = (reading.leaps(), reading.path.len());
        let is_sound = |&at: &usize| {
            reading.step(at) <= reading.size().area()
                && (at == 0 || reading.step(at) != reading.step(at - 1))
        };
        let sound_steps = (0..length).filter(is_sound).count();
        let score = (4 * leaps + 2 * sound_steps).saturating_sub(length).max(1);
        Self { span, reading: Some(reading), leaps, sound_steps, score, ..Self::default() }
    }

    /// Moves in no order, or after a step off the board, are as good evidence as those of a path.
    pub fn of_moves(span: Range<usize>, reading: Reading, leaps: usize) -> Self {
        Self { leaps, score: Self::SCORE_A_STEP * leaps, ..Self::new(span, reading) }
    }

    /// A list with so many knight's moves that has no reading.
    pub fn refused(span: Range<usize>, leaps: usize, refusal: ReadError) -> Self {
        let score = 4 * leaps + 1;
        Self { span, leaps, score, refusal: Some(refusal), ..Self::default() }
    }

    pub fn not_understood(&self, text: &str, survey: &Survey) -> ReadError {
        let beginning = excerpt(&text[self.bounds(text)]);
        ReadError::NotUnderstood { beginning, leaps: self.leaps, items: survey.items() }
    }

    /// Its span, which may be only a share of some bytes, as whole characters.
    pub fn bounds(&self, text: &str) -> Range<usize> {
        text.floor_char_boundary(self.span.start)..text.floor_char_boundary(self.span.end)
    }

    /// Its layout, and its size if it is a grid. The runs of one log have the same.
    pub fn kind(&self) -> Option<(Discriminant<ReadAs>, Option<Size>)> {
        let reading = self.reading.as_ref()?;
        Some((discriminant(&reading.description[0]), self.is_grid().then(|| reading.size())))
    }

    pub fn is_grid(&self) -> bool {
        self.reading.as_ref().is_some_and(|it| matches!(it.description[0], ReadAs::Grid { .. }))
    }

    /// How many steps do not follow from the one before by a knight's move.
    pub fn slips(&self) -> usize {
        self.reading.as_ref().map_or(0, |it| (it.path.len() - 1).saturating_sub(self.leaps))
    }

    /// Whether it is large, and has nearly all of so many numbers as its steps. Then no other
    /// reading is likely, and trying one would take time and memory.
    pub fn is_most_of(&self, numbers: usize) -> bool {
        numbers > 100_000 && self.sound_steps > numbers - numbers / 10
    }

    /// Whether a grid looks cut from a larger one, given whether the next row nearly fits it.
    pub fn may_be_a_piece(&self, row_nearly_fits: bool) -> bool {
        self.reading.as_ref().is_some_and(|reading| {
            let too_large =
                reading.steps.iter().rev().take_while(|&&step| step > reading.size().area());
            let is_complete = reading.is_full() && reading.steps.is_empty();
            too_large.count() > 1 || row_nearly_fits && !is_complete
        })
    }

    /// Whether most of it is knight's moves.
    pub fn is_convincing(&self) -> bool {
        self.reading.as_ref().is_none_or(|reading| self.leaps * 2 > reading.path.len())
    }

    pub fn is_sure(&self) -> bool {
        self.is_convincing() && self.refusal.is_none()
    }

    pub fn is_link(&self) -> bool {
        self.reading.is_none() && self.refusal.is_none()
    }

    pub fn is_full(&self) -> bool {
        self.is_link()
            || self.is_convincing() && self.reading.as_ref().is_some_and(Reading::is_full)
    }

    pub fn is_printed_again_as(&self, next: &Self) -> bool {
        let both = self.reading.as_ref().zip(next.reading.as_ref());
        self.kind() != next.kind()
            && both.is_some_and(|(one, other)| one.path == other.path && one.steps == other.steps)
    }

    /// Whether the next has one more move, or this shows only where the next will start.
    pub fn is_frame_before(&self, next: &Self) -> bool {
        self.reading.as_ref().zip(next.reading.as_ref()).is_some_and(|(one, other)| {
            let length = one.path.len();
            other.path.starts_with(&one.path) && (length == 1 || other.path.len() == length + 1)
        })
    }
}

pub fn total_score(candidates: &[Candidate]) -> usize {
    candidates.iter().map(|candidate| candidate.score).sum()
}
