//! The solver's public face: one question, worked on a slice at a time.

use std::fmt;
use std::time::{Duration, Instant};

use super::style::Stylist;
use super::{plain, proof, symmetry};
use crate::effort::{Finds, Meter, Progress, SLICE, Stream, Work, WorkStatus};
use crate::model::{
    Answer, Index, Parts, Pin, Problem, Reason, Square, Style, Tour, TourError, check_path,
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
    /// The moves to finish, if any are made.
    moves: Vec<Index>,
    /// There is none before the work, nor after the answer.
    task: Option<Stream<Find, Result<(), Reason>>>,
    in_hand: Option<Tour>,
    has_style: bool,
    fault: Option<TourError>,
}

/// A path that the work has found, after the final check.
enum Find {
    Plain(Tour),
    Styled(Tour),
    Faulty(TourError),
}

/// A path that meets every condition and begins with `moves`, before its final check.
pub(super) async fn find(problem: Problem, moves: Vec<Index>, meter: &Meter) -> plain::Finding {
    let Parts { symmetry, style: _, board: _, start: _, end: _, closed: _, pins: _, variant: _ } =
        problem.parts();
    let problem = if moves.is_empty() { problem } else { problem.with_variant(0) };
    match symmetry {
        Some(symmetry) => symmetry::solve(problem, symmetry, moves, meter).await,
        None => plain::solve(problem, moves, meter).await,
    }
}

/// A tour is found first. Only then does its style get a turn.
async fn work(
    problem: Problem,
    moves: Vec<Index>,
    finds: Finds<Find>,
    meter: Meter,
) -> Result<(), Reason> {
    let is_finishing = !moves.is_empty();
    let path = find(problem.clone(), moves, &meter).await?;
    // The final check, which every tour passes on its way out.
    let tour = match Tour::from_indices(problem, path) {
        Ok(tour) => tour,
        Err(fault) => {
            finds.push(Find::Faulty(fault));
            return Ok(());
        }
    };
    let styled = finds.clone();
    let show = move |tour: Result<_, _>| styled.push(tour.map_or_else(Find::Faulty, Find::Styled));
    let stylist = if is_finishing { None } else { Stylist::new(&tour, Box::new(show)) };
    finds.push(Find::Plain(tour));
    if let Some(stylist) = stylist {
        stylist.run(&meter).await;
    }
    Ok(())
}

impl Solver {
    /// Prepares to answer `problem`.
    pub fn new(problem: Problem) -> Self {
        Self::finishing(problem, Vec::new())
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
        let has_style = problem.style() == Style::Spiral;
        Self { problem, moves, task: None, in_hand: None, has_style, fault: None }
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Answer> {
        let mut task = self.task.take().unwrap_or_else(|| {
            let (problem, moves) = (self.problem.clone(), self.moves.clone());
            Stream::new(|finds, meter| work(problem, moves, finds, meter))
        });
        task.advance_by(SLICE);
        std::iter::from_fn(|| task.take()).for_each(|find| self.keep(find));
        let Some(outcome) = task.result().cloned() else {
            self.task = Some(task);
            return None;
        };
        Some(match outcome {
            Ok(()) => self.in_hand.take().map_or(Answer::Unknown, Answer::Tour),
            Err(reason) => Answer::None(reason),
        })
    }

    /// Takes a styled tour only if it is no worse than the one in hand.
    fn keep(&mut self, find: Find) {
        match find {
            Find::Plain(tour) => self.in_hand = Some(tour),
            Find::Styled(tour) => (self.in_hand, self.has_style) = (Some(tour), true),
            Find::Faulty(fault) => self.fault = Some(fault),
        }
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

    /// What the next slice will do.
    pub fn progress(&self) -> Progress {
        self.task.as_ref().map(Stream::progress).unwrap_or_default()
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
