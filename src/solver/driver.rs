//! The solver's public face: one question, worked on a slice at a time.

use std::fmt;
use std::time::{Duration, Instant};

use super::attempt::{Attempt, Outcome};
use super::cover::Effort;
use super::position::Position;
use super::variant::{self, Variant};
use crate::model::{Answer, Index, Pin, Problem, Square, Tour, TourError, check_path};

/// A slice ends once it has taken this much effort: some milliseconds.
const SLICE: Effort = 400_000;

/// Answers a question, or says [`Answer::Unknown`] once `time_limit` has passed.
///
/// This reads the clock, which a bare `wasm32` target lacks. Drive a [`Solver`] there.
///
/// ```
/// use std::time::Duration;
///
/// use knights_tour::{Answer, Board, Problem, ReasonKind, solve};
///
/// let problem = Problem::from(Board::new("7x7".parse()?));
/// let limit = Duration::from_secs(10);
/// assert!(matches!(solve(&problem, limit), Answer::Tour(_)));
///
/// let Answer::None(reason) = solve(&problem.with_start("a2".parse()?)?, limit) else { panic!() };
/// assert_eq!(reason.kind(), ReasonKind::Colour);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(problem: &Problem, time_limit: Duration) -> Answer {
    let began = Instant::now();
    let mut solver = Solver::new(problem.clone());
    loop {
        match solver.advance() {
            Some(answer) => return answer,
            None if began.elapsed() >= time_limit => return Answer::Unknown,
            None => {}
        }
    }
}

/// The work on one question, done a slice at a time.
///
/// It never reads a clock, so the answer is the same on every machine, however long the pauses.
///
/// ```
/// use knights_tour::{Answer, Board, Problem, Size, Solver, Square};
///
/// let problem = Problem::new(Board::new(Size::CHESSBOARD), "a1".parse()?)?;
/// let mut solver = Solver::after(problem, Square::parse_list("a1 b3 d4")?)?;
/// let answer = loop {
///     match solver.advance() {
///         Some(answer) => break answer,
///         None => eprintln!("{}", solver.progress().activity()),
///     }
/// };
/// let Answer::Tour(tour) = answer else { panic!() };
/// assert_eq!(tour.square_at(3), Some("d4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    attempt: Attempt,
    /// Whether the tour that the attempt finds is only the way in to a [`Variant`].
    varies: bool,
    variant: Option<Variant>,
}

/// What a [`Solver`] is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    activity: &'static str,
    fraction: Option<f32>,
}

impl Progress {
    /// The stage of the work, such as "Mending the walk".
    pub fn activity(self) -> &'static str {
        self.activity
    }

    /// How much of the stage is done, from 0 to 1, where that can be told.
    pub fn fraction(self) -> Option<f32> {
        self.fraction
    }
}

impl Solver {
    /// Prepares to answer `problem`.
    pub fn new(problem: Problem) -> Self {
        let is_small = problem.board().square_count() <= variant::MOST_SQUARES;
        let seed = if is_small { 0 } else { problem.variant() };
        let varies = seed != problem.variant();
        let attempt = Attempt::new(Position::at_start(problem), seed.into());
        Self { attempt, varies, variant: None }
    }

    /// Prepares to finish a tour that begins with `squares`. The variant is not used.
    ///
    /// They must be knight's moves to free squares, from the start on. Moves that miss a pin are
    /// no error: the answer is then [`Answer::None`].
    pub fn after(
        problem: Problem,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, TourError> {
        let moves = Tour::indices(problem.size(), squares)?;
        check_path(problem.board(), &moves)?;
        if moves.first() != Some(&problem.size().index(problem.start())) {
            return Err(TourError::Missed(Pin::new(1, problem.start())));
        }
        Ok(Self::finishing(problem, moves))
    }

    /// The same as [`Solver::after`], for moves that are known to be legal.
    pub(crate) fn finishing(problem: Problem, moves: Vec<Index>) -> Self {
        let position = if moves.is_empty() {
            Position::at_start(problem)
        } else {
            Position { problem, moves }
        };
        Self { attempt: Attempt::new(position, 0), varies: false, variant: None }
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Answer> {
        self.advance_by(SLICE)
    }

    pub(super) fn advance_by(&mut self, effort: Effort) -> Option<Answer> {
        let limit = self.effort() + effort;
        while self.effort() < limit {
            match self.step() {
                None => {}
                Some(Err(reason)) => return Some(Answer::None(reason)),
                Some(Ok(path)) => {
                    let tour = Tour::from_indices(self.attempt.position.problem.clone(), path);
                    debug_assert!(tour.is_ok(), "the solver made a wrong tour: {tour:?}");
                    return Some(tour.map_or(Answer::Unknown, Answer::Tour));
                }
            }
        }
        None
    }

    pub(super) fn effort(&self) -> Effort {
        self.attempt.effort + self.variant.as_ref().map_or(0, |variant| variant.effort)
    }

    fn step(&mut self) -> Option<Outcome> {
        if let Some(variant) = &mut self.variant {
            return variant.advance().map(Ok);
        }
        match self.attempt.advance()? {
            Ok(tour) if self.varies => {
                self.variant = Some(Variant::new(self.attempt.position.problem.clone(), tour));
                None
            }
            outcome => Some(outcome),
        }
    }

    /// What the next slice will do.
    pub fn progress(&self) -> Progress {
        let (activity, fraction) = match self.variant {
            Some(_) => ("Choosing another tour", None),
            None => self.attempt.progress(),
        };
        Progress { activity, fraction }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
