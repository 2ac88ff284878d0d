//! What the Solve tab has on the board, and where it came from.

use std::collections::TryReserveError;
use std::rc::Rc;

use crate::effort::WorkStatus;
use crate::format::{Exhibit, ReadOptions, TourCode, exhibit_of};
use crate::jobs::{DeadEnd, Review, Text};
use crate::model::{Index, Path, Problem, Reason, Square, check_path};
use crate::solver::Suggestion;

/// Enough to bring an answer back, given its question. It is small where a tour may be vast.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// The solver, which always gives one question the same answer.
    Solver,
    /// The solver, after these moves.
    Finishing(Rc<[Index]>),
    /// An unfinished path.
    Moves(Rc<[Index]>),
    /// A tour from this start, as its link has it.
    Code(Square, TourCode),
    Text(Text, ReadOptions),
}

impl Origin {
    /// What to say when an edit takes the user's own path off the board.
    pub fn note_of_loss(&self) -> Option<String> {
        match self {
            Self::Text(text, _) => Some(format!("{} is no longer on the board.", text.title())),
            Self::Moves(_) => Some("Your path is no longer on the board.".into()),
            Self::Solver | Self::Finishing(_) | Self::Code(..) => None,
        }
    }
}

#[derive(Clone)]
pub(super) enum Answer {
    Unasked,
    Working(Option<WorkStatus>),
    Path(Shown),
    None(Reason, Vec<Suggestion>),
    Cancelled,
    OutOfTime,
    /// The worker died.
    Failed,
}

impl Answer {
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Cancelled | Self::OutOfTime | Self::Failed)
    }
}

/// A path on the board: a tour, the beginning of one, or a text with faults.
#[derive(Clone)]
pub(crate) struct Shown {
    /// The question, with the path's own start.
    pub problem: Problem,
    pub path: Rc<Path>,
    pub is_tour: bool,
    /// A tour's part of its link. For a large one it comes a moment after the path.
    pub code: Option<TourCode>,
    /// "812 turns", for a style that counts something.
    pub score: Option<String>,
    /// There was no room for the style that was asked for.
    pub is_plain: bool,
    /// How it was read, if it was a text.
    pub review: Option<Rc<Review>>,
    pub exhibit: Option<Rc<Exhibit>>,
    /// Why an unfinished path cannot be finished, once that is known.
    pub dead_end: Option<DeadEnd>,
}

impl Shown {
    pub(super) fn new(
        problem: Problem,
        squares: Vec<Index>,
        is_tour: bool,
    ) -> Result<Self, TryReserveError> {
        let exhibit = exhibit_of(problem.board(), &squares).map(Rc::new);
        let path = Rc::new(Path::new(problem.board(), squares)?);
        Ok(Self {
            problem,
            path,
            is_tour,
            code: None,
            score: None,
            is_plain: false,
            review: None,
            exhibit,
            dead_end: None,
        })
    }

    pub fn has_faults(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.fault_count > 0)
    }

    pub fn is_unfinished(&self) -> bool {
        !self.is_tour && !self.has_faults()
    }

    /// The legal beginning of the path, as far as `steps`.
    pub fn legal_moves(&self, steps: u32) -> &[Index] {
        let legal = self.review.as_ref().map_or(u32::MAX, |review| review.legal_steps);
        self.path.view().first(legal.min(steps)).squares
    }

    /// The squares of an unfinished path on the board of another question, if they fit there.
    pub fn carried_to(&self, question: &Problem) -> Option<Rc<[Index]>> {
        let (old, new) = (self.problem.size(), question.size());
        let squares = self.path.squares().iter().map(|&index| old.square(index));
        let is_same_start = question.chosen_start().is_none_or(|it| it == self.problem.start());
        if !self.is_unfinished() || !is_same_start || !squares.clone().all(|it| new.contains(it)) {
            return None;
        }
        let moves: Rc<[Index]> = squares.map(|square| new.index(square)).collect();
        let leaves_squares = moves.len() < question.board().square_count() as usize;
        (leaves_squares && check_path(question.board(), &moves).is_ok()).then_some(moves)
    }
}

pub(super) struct Fallback {
    pub question: Problem,
    pub origin: Origin,
    pub answer: Answer,
}

impl Fallback {
    /// A larger path is worked out again if need be, so that two are never in memory at once.
    const MOST_SQUARES_KEPT: u32 = 2_000_000;

    pub fn new(question: &Problem, origin: &Origin, answer: &Answer) -> Self {
        let is_kept = question.size().area() <= Self::MOST_SQUARES_KEPT;
        let answer = if is_kept { answer.clone() } else { Answer::Unasked };
        Self { question: question.clone(), origin: origin.clone(), answer }
    }

    /// Whether "Another tour" has brought this one again.
    pub fn is_repeated_by(&self, question: &Problem, path: &[Index]) -> bool {
        let is_next = self.question.variant().wrapping_add(1) == question.variant();
        is_next && matches!(&self.answer, Answer::Path(shown) if shown.path.squares() == path)
    }
}
