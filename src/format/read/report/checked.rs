//! What checking a text found.

use std::sync::OnceLock;

use super::faults::{Fault, Faults};
use crate::format::causes::{Cause, Symptoms};
use crate::format::pair_order::PairOrder;
use crate::format::read::candidates::{Provenance, Reading};
use crate::format::read::remarks::{Flaw, Note};
use crate::format::read::{Alternative, ReadOptions};
use crate::model::{
    Board, Index, Join, Message, Problem, Square, Tour, TourError, Worded, message,
};
use crate::words::Wording;

/// Whether a text holds a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Verdict {
    /// Every square is visited once, by knight's moves.
    Tour,
    /// Legal so far, but unfinished.
    Partial,
    /// There is at least one [`Fault`].
    Invalid,
}

impl Verdict {
    /// Its `answer` in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tour => "tour",
            Self::Partial => "partial",
            Self::Invalid => "invalid",
        }
    }
}

/// How a text was read, and what is right or wrong with it.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) problem: Problem,
    /// The path is held by the tour if there is one.
    outcome: Result<Tour, Vec<Index>>,
    review: Review,
    pub(super) order: PairOrder,
    english: OnceLock<English>,
}

/// All of a report but its path and its question.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Review {
    /// A phrase, such as "8x8 grid, counted from 0".
    pub reading: Message,
    pub notes: Vec<Message>,
    /// Other readings, with their labels.
    pub alternatives: Vec<(Message, ReadOptions)>,
    /// The first of `fault_count`.
    pub faults: Vec<Fault>,
    pub fault_count: u32,
    /// The bugs that are likely to have made the text so.
    pub causes: Vec<Cause>,
    /// How many steps from the first are legal.
    pub legal_steps: u32,
    /// The step of each square of the path, from 1, unless they are simply 1, 2, 3.
    pub step_numbers: Option<Vec<u32>>,
    /// Whether the text calls the start 0.
    pub from_zero: bool,
}

/// What the library's callers read of a review.
#[derive(Clone, Debug)]
struct English {
    reading: String,
    notes: Vec<String>,
    alternatives: Vec<Alternative>,
}

impl Report {
    /// Checks a reading, against the question that came with it and against the options.
    pub(in crate::format::read) fn new(
        reading: Reading,
        provenance: Provenance,
        options: &ReadOptions,
    ) -> Self {
        let Faults { listed: faults, total } = Faults::of(&reading, options);
        let is_tour = reading.is_full() && total == 0;
        let order = reading.order.unwrap_or(options.pair_order());
        let may_be_shifted = reading.notes.iter().any(|it| matches!(it, Note::OtherOrigin { .. }));
        let Reading { board, path, steps, from_zero, leaps_off, .. } = reading;
        let symptoms = Symptoms {
            board: &board,
            path: &path,
            steps: &steps,
            order,
            leaps_off,
            may_be_shifted,
        };
        let is_program = !is_tour && matches!(provenance, Provenance::Text);
        let review = Review {
            reading: message!("verbatim", text = Join::Commas.list(reading.description)),
            notes: reading.notes.iter().map(Worded::message).collect(),
            alternatives: reading.alternatives,
            causes: Vec::from_iter(is_program.then(|| symptoms.cause(total)).flatten()),
            legal_steps: faults.first().map_or(path.len() as u32, |fault| fault.step() - 1),
            faults,
            fault_count: total as u32,
            step_numbers: (!steps.is_empty()).then_some(steps),
            from_zero,
        };
        let mut missed = None;
        let (problem, outcome) = match provenance {
            Provenance::Tour(tour) => (tour.problem().clone(), Ok(tour)),
            Provenance::Game(problem) if is_tour => {
                let outcome = Tour::from_indices(problem.clone(), path.clone());
                missed = outcome.as_ref().err().cloned();
                (problem, outcome.map_err(|_| path))
            }
            Provenance::Game(problem) => (problem, Err(path)),
            Provenance::Text => {
                let (start, anywhere) = (board.size().square(path[0]), Problem::from(board));
                let problem = anywhere.clone().with_start(start).unwrap_or(anywhere);
                let tour =
                    |path| Tour::from_indices(problem.clone(), path).expect("it has no fault");
                let outcome = if is_tour { Ok(tour(path)) } else { Err(path) };
                (problem, outcome)
            }
        };
        let mut report = Self { problem, outcome, review, order, english: OnceLock::new() };
        let length = report.path().len() as u32;
        if report.review.fault_count == 0 {
            report.review.legal_steps = length;
        }
        if let Some(error) = missed {
            let step = if let TourError::Missed(pin) = &error { pin.step() } else { length };
            let square = report.problem.size().square(report.path()[step as usize - 1]);
            report.add_fault(step, Flaw::Unanswered { cause: error.message() }, &[square]);
        }
        report.requiring(options.required)
    }

    pub(super) fn add_fault(&mut self, step: u32, flaw: Flaw, squares: &[Square]) {
        if let Ok(tour) = &self.outcome {
            self.outcome = Err(tour.path().to_vec());
        }
        let review = &mut self.review;
        Fault::new(step, flaw, squares, self.problem.size(), review.from_zero)
            .insert_in(&mut review.faults);
        review.fault_count += 1;
        review.legal_steps = review.legal_steps.min(step - 1);
    }

    pub(super) fn add_cause(&mut self, cause: Option<Cause>) {
        let causes = &mut self.review.causes;
        causes.extend(cause.filter(|cause| !causes.contains(cause)));
    }

    /// Puts another form of its tour in the report, which still tells how the text was read.
    pub(crate) fn replace_tour(&mut self, tour: Tour) {
        let size = self.problem.size();
        self.review.notes.iter_mut().for_each(|note| note.board = Some(size));
        (self.problem, self.outcome) = (tour.problem().clone(), Ok(tour));
    }

    pub(crate) fn add_note(&mut self, note: Message) {
        self.review.notes.push(note);
        self.english.take();
    }

    fn english(&self) -> &English {
        let say = |message: &Message| self.wording(Wording::default()).say(message);
        let alternative = |(label, options): &(Message, ReadOptions)| Alternative {
            label: say(label),
            options: options.clone(),
        };
        self.english.get_or_init(|| English {
            reading: say(&self.review.reading),
            notes: self.review.notes.iter().map(say).collect(),
            alternatives: self.review.alternatives.iter().map(alternative).collect(),
        })
    }

    /// Tour, partial or invalid.
    pub fn verdict(&self) -> Verdict {
        match (&self.outcome, self.review.fault_count) {
            (Ok(_), _) => Verdict::Tour,
            (Err(_), 0) => Verdict::Partial,
            (Err(_), _) => Verdict::Invalid,
        }
    }

    /// The board that the text was read on.
    pub fn board(&self) -> &Board {
        self.problem.board()
    }

    /// The tour, if the verdict is [`Verdict::Tour`].
    pub fn tour(&self) -> Option<&Tour> {
        self.outcome.as_ref().ok()
    }

    /// The squares in the order of their steps, faulty ones included.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        let size = self.problem.size();
        self.path().iter().map(move |&index| size.square(index))
    }

    /// How the text was read, such as "8x8 grid, counted from 0".
    pub fn reading(&self) -> &str {
        &self.english().reading
    }

    /// Sentences on what the text left open, and what was made of it.
    pub fn notes(&self) -> &[String] {
        &self.english().notes
    }

    /// Other ways to read the text.
    pub fn alternatives(&self) -> &[Alternative] {
        &self.english().alternatives
    }

    /// The first 100 faults, in the order of their steps.
    pub fn faults(&self) -> &[Fault] {
        &self.review.faults
    }

    /// How many faults there are, listed or not.
    pub fn fault_count(&self) -> usize {
        self.review.fault_count as usize
    }

    /// A link's question; for other text, any tour of the board from the path's first square.
    pub(crate) fn problem(&self) -> &Problem {
        &self.problem
    }

    pub(crate) fn review(&self) -> &Review {
        &self.review
    }

    /// The wording on this board, in the numbering of the text.
    pub(crate) fn wording(&self, wording: Wording) -> Wording {
        Wording { from_zero: self.review.from_zero, ..wording.on(self.problem.size()) }
    }

    /// As [`Self::squares`]. It is never empty, and all of it lies inside the rectangle.
    pub(crate) fn path(&self) -> &[Index] {
        self.outcome.as_ref().map_or_else(Vec::as_slice, Tour::path)
    }
}
