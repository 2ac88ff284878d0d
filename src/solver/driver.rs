//! The solver's public face: one question, worked on a slice at a time.

use std::fmt;
use std::time::{Duration, Instant};

use super::cover::Effort;
use super::plain::PlainSolver;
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
    problem: Problem,
    plain: PlainSolver,
    fault: Option<TourError>,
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
        Self { plain: PlainSolver::new(problem.clone()), problem, fault: None }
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
        Self { plain: PlainSolver::finishing(problem.clone(), moves), problem, fault: None }
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Answer> {
        self.advance_by(SLICE)
    }

    pub(super) fn advance_by(&mut self, effort: Effort) -> Option<Answer> {
        Some(match self.plain.advance_by(effort)? {
            Ok(path) => self.checked(path),
            Err(reason) => Answer::None(reason),
        })
    }

    /// The final check, which every tour passes on its way out.
    fn checked(&mut self, path: Vec<Index>) -> Answer {
        let tour = Tour::from_indices(self.problem.clone(), path);
        self.fault = tour.as_ref().err().cloned();
        tour.map_or(Answer::Unknown, Answer::Tour)
    }

    /// After [`Answer::Unknown`] from [`Solver::advance`], why the tour that was found failed the
    /// final check. That is a bug in the solver, and more time will not help.
    pub fn fault(&self) -> Option<&TourError> {
        self.fault.as_ref()
    }

    pub(super) fn effort(&self) -> Effort {
        self.plain.effort()
    }

    /// What the next slice will do.
    pub fn progress(&self) -> Progress {
        let (activity, fraction) = self.plain.progress();
        Progress { activity, fraction }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
