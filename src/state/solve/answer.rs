//! What the Solve tab has on the board.

use std::collections::TryReserveError;
use std::rc::Rc;

use super::origin::Origin;
use crate::effort::WorkStatus;
use crate::format::{Exhibit, Review, TourCode, exhibit_of};
use crate::model::{Index, Message, Path, Problem, Reason, Score};
use crate::solver::{DeadEnd, Suggestion};

/// A larger path is worked out again if need be, so that two are never in memory at once.
pub(super) const MOST_SQUARES_KEPT: u32 = 2_000_000;

#[derive(Clone)]
pub(super) enum AnswerState {
    Unasked,
    Working(Option<WorkStatus>),
    Path(Box<Shown>),
    None(Reason, Vec<Suggestion>),
    Cancelled,
    OutOfTime,
    /// The worker died.
    Failed,
    /// Why the address could not be opened.
    Refused(Message),
}

impl AnswerState {
    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Cancelled | Self::OutOfTime | Self::Failed)
    }
}

/// What stands on the board while the answer is worked out.
pub(super) enum Interim {
    /// The tour before a change of style or variant, or the moves that are being finished.
    Earlier(Shown),
    /// The tour before a change of the conditions, which it may not meet.
    Outdated(Shown),
    /// The solver's best tour so far.
    Draft { shown: Shown, is_plain: bool },
}

impl Interim {
    pub fn shown(&self) -> &Shown {
        let (Self::Earlier(shown) | Self::Outdated(shown) | Self::Draft { shown, .. }) = self;
        shown
    }
}

/// A path on the board: a tour, the beginning of one, or a text with faults.
#[derive(Clone)]
pub(crate) struct Shown {
    /// The question, with the path's own start.
    pub problem: Problem,
    pub path: Rc<Path>,
    pub is_tour: bool,
    /// A tour's part of its link. It may come a moment after the path.
    pub code: Option<TourCode>,
    pub score: Option<Score>,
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
        let (code, score, review, dead_end) = (None, None, None, None);
        Ok(Self { problem, path, is_tour, code, score, review, exhibit, dead_end })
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
}

/// The last finished answer, to go back to if a worker dies.
pub(super) struct Fallback {
    pub question: Problem,
    pub origin: Origin,
    pub answer: AnswerState,
}

impl Fallback {
    pub fn new(question: &Problem, origin: &Origin, answer: &AnswerState) -> Self {
        let is_kept = question.size().area() <= MOST_SQUARES_KEPT;
        let answer = if is_kept { answer.clone() } else { AnswerState::Unasked };
        Self { question: question.clone(), origin: origin.clone(), answer }
    }

    /// Whether "Another tour" has brought this one again.
    pub fn is_repeated_by(&self, question: &Problem, path: &[Index]) -> bool {
        let is_next = self.question.variant().wrapping_add(1) == question.variant();
        is_next && matches!(&self.answer, AnswerState::Path(shown) if shown.path.squares() == path)
    }
}
