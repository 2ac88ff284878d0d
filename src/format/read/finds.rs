//! Keeping the best reading of each part of the text, and choosing one of them.

use std::ops::Range;

use super::blocks::OddRow;
use super::reading::Reading;
use super::{ReadError, ReadOptions, Report, link};
use crate::model::words::grouped;

/// Tours after so many are not kept, which bounds the time and memory for comparing them.
pub(super) const MOST_FINDS: usize = 1_000;

/// A reading, the bytes it was made from, and the evidence for it.
#[derive(Default)]
pub(super) struct Find {
    span: Range<usize>,
    /// `None` for a link.
    reading: Option<Reading>,
    pub leaps: usize,
    /// How many different steps it has that the board has room for.
    pub sound_steps: usize,
    pub score: usize,
    /// If this grid is chosen, the text is refused for this row.
    pub odd_row: Option<OddRow>,
}

impl Find {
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
        Self { span, reading: Some(reading), leaps, sound_steps, score, odd_row: None }
    }

    /// How many steps do not follow from the one before by a knight's move.
    pub fn slips(&self) -> usize {
        self.reading.as_ref().map_or(0, |reading| reading.path.len() - 1 - self.leaps)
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
    fn is_convincing(&self) -> bool {
        self.reading.as_ref().is_none_or(|reading| self.leaps * 2 > reading.path.len())
    }

    pub fn is_full(&self) -> bool {
        self.is_convincing() && self.reading.as_ref().is_none_or(Reading::is_full)
    }

    fn repeats(&self, other: &Self) -> bool {
        let both = self.reading.as_ref().zip(other.reading.as_ref());
        both.is_some_and(|(one, other)| one.path == other.path && one.steps == other.steps)
    }
}

/// Readings that do not overlap, in the order of the text.
#[derive(Default)]
pub(super) struct Finds {
    finds: Vec<Find>,
    /// The score of the last find that there was no room for.
    too_weak: usize,
    /// What to say if nothing is found.
    refusal: Option<ReadError>,
}

impl Finds {
    /// Keeps a find if it is better than all that it overlaps put together.
    pub fn add(&mut self, find: Find) {
        if find.reading.is_some() && find.score <= self.too_weak {
            return;
        }
        let first = self.finds.partition_point(|kept| kept.span.end <= find.span.start);
        let end = self.finds.partition_point(|kept| kept.span.start < find.span.end).max(first);
        let rivals = &self.finds[first..end];
        if rivals.iter().any(|rival| rival.reading.is_none())
            || !rivals.is_empty()
                && rivals.iter().map(|rival| rival.score).sum::<usize>() >= find.score
        {
            return;
        }
        self.finds.drain(first..end);
        self.finds.insert(first, find);
        if self.finds.len() > MOST_FINDS {
            let weakest = (0..self.finds.len()).rev().min_by_key(|&at| self.finds[at].score);
            self.too_weak = self.finds.remove(weakest.unwrap_or(0)).score;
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
        self.finds.iter().any(|find| find.is_most_of(numbers))
    }

    pub fn add_link(&mut self, span: Range<usize>) {
        if self.finds.len() < MOST_FINDS {
            self.add(Find { span, ..Find::default() });
        }
    }

    /// Checks the tour asked for; or else the first that fills its board; or else the best.
    pub fn choose(self, text: &str, options: &ReadOptions) -> Result<Report, ReadError> {
        let best = self.finds.iter().map(|find| find.score).max().unwrap_or(0);
        let mut tours: Vec<Find> = Vec::new();
        for find in self.finds {
            let counts = find.score == best || find.is_full() || find.score * 3 > best;
            // Programs often print one tour both as a grid and as a list.
            if counts && !tours.last().is_some_and(|last| last.repeats(&find)) {
                tours.push(find);
            }
        }
        let has_moves = |find: &Find| find.leaps > 0 || find.reading.is_none();
        if let Some(refusal) = self.refusal.filter(|_| !tours.iter().any(has_moves)) {
            return Err(refusal);
        }
        let count = tours.len();
        let likeliest = tours.iter().position(Find::is_full);
        let likeliest = likeliest.or(tours.iter().position(|find| find.score == best));
        let number = match (likeliest, options.tour) {
            (None, _) => return Err(ReadError::NoTour),
            (Some(position), None) => position + 1,
            (_, Some(number)) if (1..=count).contains(&(number as usize)) => number as usize,
            (_, Some(number)) => return Err(ReadError::NoSuchTour(number, count)),
        };
        let find = tours.swap_remove(number - 1);
        drop(tours);
        if let Some(row) = find.odd_row {
            return Err(row.refusal(text));
        }
        let (mut reading, question) = match find.reading {
            Some(reading) => (reading, None),
            None => link::read(&text[find.span]).map(|(reading, asked)| (reading, Some(asked)))?,
        };
        if count > 1 {
            offer_neighbours(&mut reading, options, number, count);
        }
        Report::new(reading, question)
    }
}

/// Says which of several tours this is, and offers the one before and the one after.
fn offer_neighbours(reading: &mut Reading, options: &ReadOptions, number: usize, count: usize) {
    // Another reading of this tour may score differently, and must not move on to another tour.
    for alternative in &mut reading.alternatives {
        alternative.options.tour = Some(number as u32);
    }
    let (more, all) = (if count == MOST_FINDS { "at least " } else { "" }, grouped(count));
    reading.notes.push(format!("The text has {more}{all} tours; this is number {number}."));
    for other in [number - 1, number + 1].into_iter().filter(|other| (1..=count).contains(other)) {
        reading.offer(&format!("Read tour {other}"), options, &|it| it.tour = Some(other as u32));
    }
}
