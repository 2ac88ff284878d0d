//! Whether a legal path can still be finished, and if not, where it went wrong.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::Solver;
use crate::effort::{Activity, Meter, SLICE, Task, Work, WorkStatus};
use crate::model::{Answer, Index, Message, Problem, Reason, Square, Step, Tour, Worded, message};
use crate::words::Wording;

/// How many of the solver's slices one position gets, and one more for each so many squares.
const SLICES: u32 = 100;
const SQUARES_A_SLICE: u32 = 50_000;

/// What can become of an unfinished path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// This tour begins with the path.
    Finishable(Tour),
    /// It is proven that no tour does.
    DeadEnd(DeadEnd),
    /// Neither was established.
    Unknown,
}

/// A path that cannot be finished, and how much of it can be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct DeadEnd {
    /// The fewest steps of the path that are proven to lead nowhere, and the proof.
    fatal_steps: u32,
    pub(crate) reason: Reason,
    /// The most steps that are known to begin a tour.
    pub(crate) last_good_step: Option<u32>,
    /// The square of that step, or else the start.
    square: Square,
    /// That tour. It stays in the worker.
    #[cfg_attr(feature = "web", serde(skip))]
    tour: Option<Tour>,
}

impl DeadEnd {
    /// The proof, for the shortest beginning of the path that has one.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The last step, counted from 1, from which a way to finish was found.
    pub fn last_good_step(&self) -> Option<u32> {
        self.last_good_step
    }

    /// A tour that keeps the path up to [`Self::last_good_step`].
    pub fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    /// What to tell the path's author. It calls a step the last only if that is proven.
    pub fn sentence(&self, from_zero: bool) -> String {
        Wording { from_zero, ..Wording::default() }.say(self)
    }

    pub(crate) fn fatal_steps(&self) -> u32 {
        self.fatal_steps
    }
}

impl Worded for DeadEnd {
    fn message(&self) -> Message {
        let (square, fatal) = (self.square, Step(self.fatal_steps));
        match self.last_good_step.map(Step) {
            None if fatal == Step(1) => {
                message!("doomed-from-start", square, reason = &self.reason)
            }
            None => message!("doomed"),
            Some(step) if step.0 + 1 == fatal.0 => message!("doomed-after", step, square),
            Some(step) => message!("doomed-between", step, square, fatal),
        }
    }
}

/// Tries to finish a legal path, and failing that to find its last good step. It always ends.
pub(crate) struct DeadEndSearch {
    /// `None` once it is over.
    task: Option<Task<'static, ()>>,
    known: Known,
}

#[derive(Clone)]
struct Known(Arc<Mutex<Outlook>>);

impl Known {
    fn with<T>(&self, take: impl FnOnce(&mut Outlook) -> T) -> T {
        take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl DeadEndSearch {
    /// With no moves, nothing is known.
    pub fn new(problem: Problem, moves: Vec<Index>) -> Self {
        let known = Known(Arc::new(Mutex::new(Outlook::Unknown)));
        let task = Task::new(|meter| search(problem, moves, known.clone(), meter));
        Self { task: Some(task), known }
    }

    /// What is known by now, for a caller that can wait no longer.
    pub fn so_far(&self) -> Outlook {
        self.known.with(|outlook| outlook.clone())
    }
}

impl Work for DeadEndSearch {
    type Result = Outlook;

    fn slice(&mut self) -> Option<Outlook> {
        self.task.take_if(|task| task.advance().is_some());
        self.task.is_none().then(|| self.so_far())
    }

    fn status(&self) -> Option<WorkStatus> {
        self.task.as_ref()?.status()
    }
}

impl fmt::Debug for DeadEndSearch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("DeadEndSearch").finish_non_exhaustive()
    }
}

/// The whole path comes first. After that, halving finds the last good step, because a position
/// that cannot be finished has no successor that can.
async fn search(problem: Problem, moves: Vec<Index>, known: Known, meter: Meter) {
    let Some(start) = moves.first().map(|&first| problem.size().square(first)) else { return };
    let problem = problem.clone().with_start(start).unwrap_or(problem);
    meter.report(Activity::Searching);
    let mut dead_end = match finish(&problem, &moves, &meter).await {
        Answer::Tour(tour) => return known.with(|it| *it = Outlook::Finishable(tour)),
        Answer::Unknown => return,
        Answer::None(reason) => {
            let fatal_steps = moves.len() as u32;
            DeadEnd { fatal_steps, reason, last_good_step: None, square: start, tour: None }
        }
    };
    // The first `kept` moves begin a tour, and none was found for the first `too_many`.
    let (mut kept, mut too_many) = (0_usize, moves.len());
    loop {
        known.with(|it| *it = Outlook::DeadEnd(dead_end.clone()));
        let length = kept.midpoint(too_many);
        if length <= kept {
            return;
        }
        match finish(&problem, &moves[..length], &meter).await {
            Answer::Tour(tour) => {
                kept =
                    tour.path().iter().zip(&moves).take_while(|(plan, made)| plan == made).count();
                dead_end.square = problem.size().square(moves[kept - 1]);
                (dead_end.last_good_step, dead_end.tour) = (Some(kept as u32), Some(tour));
            }
            Answer::None(reason) => {
                (too_many, dead_end.fatal_steps, dead_end.reason) = (length, length as u32, reason);
            }
            Answer::Unknown => too_many = length,
        }
    }
}

async fn finish(problem: &Problem, moves: &[Index], meter: &Meter) -> Answer {
    let mut solver = Solver::finishing(problem.clone(), moves.to_vec());
    for _ in 0..=SLICES + problem.size().area() / SQUARES_A_SLICE {
        let answer = solver.advance();
        meter.spend(SLICE as usize).await;
        if let Some(answer) = answer {
            return answer;
        }
    }
    Answer::Unknown
}
