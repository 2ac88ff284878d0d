//! What checking a text found.

use std::mem;
use std::sync::OnceLock;

use super::faults::Fault;
use crate::format::causes::{Cause, Symptoms};
use crate::format::pair_order::PairOrder;
use crate::format::read::candidates::{Provenance, Reading, Spelling};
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
    pub(super) outcome: Result<Tour, Vec<Index>>,
    pub(super) review: Review,
    pub(super) order: PairOrder,
    /// How the text writes its squares, where that is not how faults name them.
    pub(super) spelling: Option<Spelling>,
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
    pub(in crate::format::read) fn new(mut reading: Reading, options: &ReadOptions) -> Self {
        let problem = match &reading.provenance {
            Provenance::Tour(tour) => tour.problem().clone(),
            Provenance::Game(problem) => problem.clone(),
            Provenance::Text => {
                let (board, start) = (&reading.board, reading.size().square(reading.path[0]));
                Problem::new(board.clone(), start).unwrap_or_else(|_| board.clone().into())
            }
        };
        let review = Review {
            reading: message!("verbatim", text = Join::Commas.list(reading.description.clone())),
            notes: reading.notes.iter().map(Worded::message).collect(),
            alternatives: mem::take(&mut reading.alternatives),
            faults: Vec::new(),
            fault_count: 0,
            causes: Vec::new(),
            legal_steps: u32::MAX,
            step_numbers: None,
            from_zero: reading.from_zero,
        };
        let order = reading.pair_order().unwrap_or(options.pair_order());
        let spelling = reading.spelling.filter(|it| !it.is_as_named(options));
        let (outcome, english) = (Err(Vec::new()), OnceLock::new());
        let mut report = Self { problem, outcome, review, order, spelling, english };
        // The usual case needs a bit a square, where naming faults needs four bytes.
        if !reading.is_legal() {
            report.audit(&reading);
        }
        let is_tour = reading.is_full() && report.fault_count() == 0;
        let may_be_shifted = reading.notes.iter().any(|it| matches!(it, Note::OtherOrigin { .. }));
        let Reading { ref board, ref path, ref steps, leaps_off, .. } = reading;
        let symptoms = Symptoms { board, path, steps, order, leaps_off, may_be_shifted };
        if !is_tour && matches!(reading.provenance, Provenance::Text) {
            report.add_cause(symptoms.cause(report.fault_count()));
        }
        let Reading { path, steps, .. } = reading;
        report.outcome = match reading.provenance {
            Provenance::Tour(tour) => Ok(tour),
            _ if !is_tour => Err(path),
            Provenance::Game(problem) => report.answer(problem, path),
            _ => Ok(Tour::from_indices(report.problem.clone(), path).expect("it has no fault")),
        };
        report.review.legal_steps = report.review.legal_steps.min(report.path().len() as u32);
        report.review.step_numbers = (!steps.is_empty()).then_some(steps);
        report.requiring(options.required)
    }

    /// The tour of a finished game, which may still miss a condition of its question.
    fn answer(&mut self, problem: Problem, path: Vec<Index>) -> Result<Tour, Vec<Index>> {
        Tour::from_indices(problem, path.clone()).map_err(|error| {
            let step =
                if let TourError::Missed(pin) = &error { pin.step() } else { path.len() as u32 };
            let square = self.problem.size().square(path[step as usize - 1]);
            self.add_fault(step, Flaw::Unanswered { cause: error.message() }, &[square]);
            path
        })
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
