//! Listing every tour of a question.
//!
//! The starts are taken one at a time. For each, the solver proves that it has no tour, or finds
//! the one from which a backtracking search sets out.

mod backtrack;
mod from_start;
mod links;

use std::task::Poll;

use crate::model::{Answer, Index, Pin, Problem, Reason, Style, Tour};
use crate::solver::{Solver, Starts};
use from_start::FromStart;

/// How many moves a slice tries, or how many starts it looks at.
const SLICE: u32 = 100_000;
/// The search goes on unguided if the solver takes more slices than this, plus one for each
/// thousand squares.
const MOST_SOLVER_SLICES: u32 = 2_000;

/// Every tour of a question, each once, in memory that does not grow with their number.
///
/// They are the tours that [`Counter::of`](super::Counter::of) counts. So a closed tour comes in
/// one numbering only, and a question that leaves the start open has the tours from every start.
///
/// ```
/// use knights_tour::{Board, Problem, Size, Tours};
///
/// let problem = Problem::from(Board::new(Size::new(5, 5)?));
/// assert_eq!(Tours::of(problem.clone()).count(), 304);
/// assert_eq!(Tours::of(problem.with_any_start()).count(), 1728);
/// # Ok::<(), knights_tour::SizeError>(())
/// ```
pub struct Tours {
    problem: Problem,
    /// What is searched for: the same question, or its loops numbered from another step.
    anchored: Problem,
    /// How many steps later than in `anchored` each square comes.
    shift: usize,
    /// The start that the solver chose. It is searched first, and passed over in its turn.
    first_start: Option<Index>,
    /// Where to look for the next start.
    next_start: Index,
    task: Task,
    /// What is left of the slice, which may span many tours.
    steps: u32,
    refusal: Option<Reason>,
}

enum Task {
    Solving { question: Problem, solver: Box<Solver>, slices_left: u32 },
    Searching(Box<FromStart>),
    ChoosingStart,
    Done,
}

impl Tours {
    /// Prepares to list the tours of `problem`. Its style and its variant play no part.
    pub fn of(problem: Problem) -> Self {
        let plain = problem.clone().with_style(Style::default()).with_variant(0);
        let (anchored, shift) = anchor(&plain).unwrap_or((plain, 0));
        let task = Task::solving(anchored.clone());
        Self {
            problem,
            anchored,
            shift,
            first_start: None,
            next_start: 0,
            task,
            steps: SLICE,
            refusal: None,
        }
    }

    /// The same as [`Iterator::next`], but it gives [`Poll::Pending`] every few milliseconds.
    pub fn advance(&mut self) -> Poll<Option<Tour>> {
        match &mut self.task {
            Task::Solving { solver, slices_left, question } => {
                *slices_left -= 1;
                let answer = solver.advance().or((*slices_left == 0).then_some(Answer::Unknown));
                if let Some(answer) = answer {
                    let question = question.clone();
                    self.task = self.after_solving(question, answer);
                }
            }
            Task::Searching(searches) => loop {
                match searches.advance(&mut self.steps) {
                    Poll::Ready(Some(mut path)) => {
                        path.rotate_right(self.shift);
                        if let Ok(tour) = Tour::from_indices(self.problem.clone(), path) {
                            return Poll::Ready(Some(tour));
                        }
                    }
                    Poll::Ready(None) => {
                        let is_only_start = self.anchored.chosen_start().is_some();
                        self.task = if is_only_start { Task::Done } else { Task::ChoosingStart };
                        break;
                    }
                    Poll::Pending => break,
                }
            },
            Task::ChoosingStart => self.task = self.choose_start(),
            Task::Done => return Poll::Ready(None),
        }
        self.steps = SLICE;
        Poll::Pending
    }

    /// Why the list is empty, where the solver proved that.
    pub fn refusal(&self) -> Option<&Reason> {
        self.refusal.as_ref()
    }

    /// A rough measure of how much is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        let of_start = match &self.task {
            Task::Searching(searches) => searches.fraction(),
            _ => 0.0,
        };
        if self.anchored.chosen_start().is_some() {
            return of_start;
        }
        (f64::from(self.next_start) + of_start) / f64::from(self.problem.size().area() + 1)
    }

    fn after_solving(&mut self, question: Problem, answer: Answer) -> Task {
        let is_whole_question = question.chosen_start() == self.anchored.chosen_start();
        match answer {
            Answer::Tour(guide) => {
                if is_whole_question {
                    self.first_start = Some(guide.path()[0]);
                }
                Task::searching(guide.problem().clone(), Some(guide))
            }
            Answer::None(reason) if is_whole_question => {
                // A reason would name the steps as they are shifted.
                self.refusal = (self.shift == 0).then_some(reason);
                Task::Done
            }
            Answer::Unknown if question.chosen_start().is_some() => Task::searching(question, None),
            _ => Task::ChoosingStart,
        }
    }

    fn choose_start(&mut self) -> Task {
        let (size, starts) = (self.problem.size(), Starts::new(&self.anchored));
        for index in self.next_start..size.area().min(self.next_start + SLICE) {
            self.next_start = index + 1;
            if Some(index) != self.first_start
                && starts.allows(size.square(index))
                && let Ok(question) = self.anchored.clone().with_start(size.square(index))
            {
                return Task::solving(question);
            }
        }
        if self.next_start == size.area() { Task::Done } else { Task::ChoosingStart }
    }
}

impl Iterator for Tours {
    type Item = Tour;

    fn next(&mut self) -> Option<Tour> {
        loop {
            if let Poll::Ready(tour) = self.advance() {
                return tour;
            }
        }
    }
}

impl Task {
    fn solving(question: Problem) -> Self {
        let slices_left = MOST_SOLVER_SLICES + question.board().square_count() / 1000;
        Self::Solving { solver: Box::new(Solver::new(question.clone())), question, slices_left }
    }

    fn searching(question: Problem, guide: Option<Tour>) -> Self {
        Self::Searching(Box::new(FromStart::new(question, guide)))
    }
}

/// A loop has no start of its own, so a closed question that gives none is numbered from its first
/// required step. Gives that question, and how many steps the numbering moved.
fn anchor(problem: &Problem) -> Option<(Problem, usize)> {
    if !problem.is_closed() || problem.chosen_start().is_some() {
        return None;
    }
    let first = problem.required_steps().next().unwrap_or(Pin::new(1, problem.start()));
    let shift = first.step() - 1;
    let mut anchored = problem.clone().with_start(first.square()).ok()?;
    if shift > 0 {
        let shifted = |pin: Pin| Pin::new(pin.step() - shift, pin.square());
        let pins = problem.required_steps().map(shifted);
        anchored = anchored.with_end(None).ok()?.with_pins(pins).ok()?;
    }
    Some((anchored, shift as usize))
}
