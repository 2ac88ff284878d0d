//! The solver's public face: one question, worked on a slice at a time.

use std::fmt;
use std::time::{Duration, Instant};

use super::plain::{Finding, PlainSolver};
use super::style::{self, Styling};
use super::{proof, symmetry};
use crate::effort::{Effort, Progress, SLICE, Task, Work, WorkStatus};
use crate::model::{
    Answer, Index, Pin, Problem, Reason, Square, Style, Symmetry, Tour, TourError, check_path,
};

/// Answers a question, or says [`Answer::Unknown`] once `time_limit` has passed. If only the
/// work on a style is cut short, the answer is the best tour so far.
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
            None if began.elapsed() >= time_limit => {
                return solver.in_hand.map_or(Answer::Unknown, Answer::Tour);
            }
            None => {}
        }
    }
}

/// The reason that a question has no tour, if one of the cheap proofs shows it.
///
/// It takes a few passes over a board with holes, and none over a whole rectangle. `None` does not
/// mean that there is a tour.
///
/// ```
/// use knights_tour::{Board, Problem, ReasonKind, Symmetry, refute};
///
/// let kind = |problem: &Problem| refute(problem).map(|reason| reason.kind());
/// let closed = Problem::from(Board::new("4x9".parse()?)).with_closed(true);
/// assert_eq!(kind(&closed), Some(ReasonKind::Schwenk));
///
/// let chess = Problem::from(Board::new("8x8".parse()?));
/// assert_eq!(kind(&chess.with_symmetry(Some(Symmetry::QuarterTurn))), Some(ReasonKind::Symmetry));
/// # Ok::<(), knights_tour::SizeError>(())
/// ```
pub fn refute(problem: &Problem) -> Option<Reason> {
    proof::refute(problem).or_else(|| symmetry::refute(problem))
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
    /// The moves to finish, if that is the task.
    moves: Option<Vec<Index>>,
    stage: Stage,
    /// The effort of the stages that are over.
    earlier_effort: Effort,
    in_hand: Option<Tour>,
    has_style: bool,
    fault: Option<TourError>,
    ornaments: Option<Ornaments>,
}

/// The ways in to symmetry and styles. The page's first download makes only plain solvers, and so
/// leaves out all that these reach.
#[derive(Clone, Copy)]
struct Ornaments {
    symmetric: fn(Problem, Symmetry, Vec<Index>) -> Task<'static, Finding>,
    sketch: fn(&Tour) -> Option<Styling>,
    polish: fn(&Tour) -> Option<Styling>,
}

/// A tour is found first, with or without a symmetry. Only then does its style get a turn.
enum Stage {
    /// Before the work, and again after the answer.
    Ready,
    Plain(Box<PlainSolver>),
    Symmetric(Task<'static, Finding>),
    Sketching(Styling),
    Polishing(Styling),
}

impl Solver {
    /// Prepares to answer `problem`.
    pub fn new(problem: Problem) -> Self {
        let symmetric = |problem, symmetry, moves| {
            Task::new(|meter| symmetry::solve(problem, symmetry, moves, meter))
        };
        let ornaments = Ornaments { symmetric, sketch: style::sketch, polish: style::polish };
        Self { ornaments: Some(ornaments), ..Self::plain(problem) }
    }

    /// The same as [`Solver::new`], for a question with no symmetry and the default style.
    pub(crate) fn plain(problem: Problem) -> Self {
        let (stage, has_style) = (Stage::Ready, problem.style() == Style::Spiral);
        Self {
            problem,
            moves: None,
            stage,
            has_style,
            in_hand: None,
            fault: None,
            earlier_effort: 0,
            ornaments: None,
        }
    }

    /// Prepares to finish a tour that begins with `squares`. The variant and the style are not used.
    ///
    /// They must be knight's moves to free squares, from the start on. Moves that miss a pin are
    /// no error: the answer is then [`Answer::None`].
    pub fn after(
        problem: Problem,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, TourError> {
        let moves = Tour::indices(problem.size(), squares)?;
        check_path(problem.board(), &moves)?;
        let is_start = |&first: &Index| {
            problem.chosen_start().is_none_or(|start| first == problem.size().index(start))
        };
        if !moves.first().is_some_and(is_start) {
            return Err(TourError::Missed(Pin::new(1, problem.start())));
        }
        Ok(Self::finishing(problem, moves))
    }

    /// The same as [`Solver::after`], for moves that are known to be legal.
    pub(crate) fn finishing(problem: Problem, moves: Vec<Index>) -> Self {
        Self { moves: Some(moves), ..Self::new(problem) }
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Answer> {
        self.advance_by(SLICE)
    }

    pub(super) fn advance_by(&mut self, effort: Effort) -> Option<Answer> {
        let finding = match &mut self.stage {
            Stage::Plain(solver) => solver.advance_by(effort)?,
            Stage::Symmetric(task) => task.advance_by(effort)?,
            Stage::Sketching(task) | Stage::Polishing(task) => {
                let path = task.advance_by(effort)?;
                return self.take_styled(path);
            }
            Stage::Ready => {
                self.stage = self.first_stage();
                return self.advance_by(effort);
            }
        };
        self.enter(Stage::Ready);
        match finding.map(|path| self.checked(path)) {
            Err(reason) => Some(Answer::None(reason)),
            Ok(None) => Some(Answer::Unknown),
            Ok(Some(tour)) => {
                let sketch = self
                    .ornaments
                    .filter(|_| self.moves.is_none())
                    .and_then(|it| (it.sketch)(&tour));
                self.go_on(tour, sketch.map(Stage::Sketching))
            }
        }
    }

    fn first_stage(&mut self) -> Stage {
        self.has_style = self.problem.style() == Style::Spiral;
        let (problem, moves) = (self.problem.clone(), self.moves.clone());
        match (problem.symmetry().zip(self.ornaments), moves) {
            (None, None) => Stage::Plain(Box::new(PlainSolver::new(problem))),
            (None, Some(moves)) => Stage::Plain(Box::new(PlainSolver::finishing(problem, moves))),
            (Some((symmetry, ornaments)), moves) => {
                let problem = if moves.is_some() { problem.with_variant(0) } else { problem };
                Stage::Symmetric((ornaments.symmetric)(
                    problem,
                    symmetry,
                    moves.unwrap_or_default(),
                ))
            }
        }
    }

    /// Takes what a style has made, if it made anything and that is no worse than the tour in hand.
    fn take_styled(&mut self, path: Option<Vec<Index>>) -> Option<Answer> {
        let styled = path.and_then(|path| self.checked(path));
        let polish = match (&self.stage, &styled) {
            (Stage::Sketching(_), Some(sketch)) => {
                self.ornaments.and_then(|it| (it.polish)(sketch))
            }
            _ => None,
        };
        self.has_style |= styled.is_some();
        let best = styled.into_iter().chain(self.in_hand.take()).reduce(style::better)?;
        self.go_on(best, polish.map(Stage::Polishing))
    }

    /// Keeps a tour in hand through the next stage, or answers with it if there is none.
    fn go_on(&mut self, tour: Tour, next: Option<Stage>) -> Option<Answer> {
        let Some(stage) = next else {
            self.enter(Stage::Ready);
            return Some(Answer::Tour(tour));
        };
        self.enter(stage);
        self.in_hand = Some(tour);
        None
    }

    fn enter(&mut self, stage: Stage) {
        self.earlier_effort = self.effort();
        self.stage = stage;
    }

    /// The final check, which every tour passes on its way out.
    fn checked(&mut self, path: Vec<Index>) -> Option<Tour> {
        let tour = Tour::from_indices(self.problem.clone(), path);
        tour.map_err(|fault| self.fault = Some(fault)).ok()
    }

    /// The best tour so far, while the work on a style goes on. Take it if time runs out.
    pub fn tour_in_hand(&self) -> Option<&Tour> {
        self.in_hand.as_ref()
    }

    /// Whether the tour answered, or the one in hand, is in the question's style. If not, it is a
    /// plain tour: the conditions leave no room for the style, or its turn has not come yet.
    pub fn has_style(&self) -> bool {
        self.has_style
    }

    /// Why a tour that was found failed the final check. That is a bug in the solver: if the answer
    /// is [`Answer::Unknown`], more time will not help.
    pub fn fault(&self) -> Option<&TourError> {
        self.fault.as_ref()
    }

    pub(super) fn effort(&self) -> Effort {
        self.earlier_effort
            + match &self.stage {
                Stage::Plain(solver) => solver.effort(),
                Stage::Symmetric(task) => task.effort(),
                Stage::Sketching(task) | Stage::Polishing(task) => task.effort(),
                Stage::Ready => 0,
            }
    }

    /// What the next slice will do.
    pub fn progress(&self) -> Progress {
        match &self.stage {
            Stage::Plain(solver) => solver.progress(),
            Stage::Symmetric(task) => task.progress(),
            Stage::Sketching(task) | Stage::Polishing(task) => task.progress(),
            Stage::Ready => Progress::default(),
        }
    }
}

impl Work for Solver {
    type Result = Answer;

    fn slice(&mut self) -> Option<Answer> {
        self.advance()
    }

    fn status(&self) -> Option<WorkStatus> {
        Some(self.progress().into())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
