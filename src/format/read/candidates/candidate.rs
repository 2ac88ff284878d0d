//! A reading, and the evidence for it.

use std::ops::Range;

use super::reading::Reading;
use crate::format::read::groups::OddRow;

/// A reading, the bytes it was made from, and the evidence for it.
#[derive(Default)]
pub struct Candidate {
    pub span: Range<usize>,
    /// `None` for a link.
    pub reading: Option<Reading>,
    pub leaps: usize,
    /// How many different steps it has that the board has room for.
    pub sound_steps: usize,
    pub score: usize,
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

    /// Moves in no order are as good evidence as those of a path, however few of them it joins.
    pub fn of_moves(span: Range<usize>, reading: Reading, leaps: usize) -> Self {
        Self { leaps, score: Self::SCORE_A_STEP * leaps, ..Self::new(span, reading) }
    }

    /// How many steps do not follow from the one before by a knight's move.
    pub fn slips(&self) -> usize {
        self.reading
            .as_ref()
            .map_or(0, |reading| (reading.path.len() - 1).saturating_sub(self.leaps))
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

    pub fn is_full(&self) -> bool {
        self.is_convincing() && self.reading.as_ref().is_none_or(Reading::is_full)
    }

    pub fn repeats(&self, other: &Self) -> bool {
        let both = self.reading.as_ref().zip(other.reading.as_ref());
        both.is_some_and(|(one, other)| one.path == other.path && one.steps == other.steps)
    }
}
