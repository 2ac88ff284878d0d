//! Whether a legal path can still be finished, and if not, where it went wrong.

use super::checked::{Report, Verdict};
use crate::model::words::grouped;
use crate::model::{Answer, Index, Problem, Reason, Square, Tour};
use crate::solver::Solver;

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
pub struct DeadEnd {
    start: Square,
    /// The fewest steps of the path that are proven to lead nowhere, and the proof.
    fatal_steps: u32,
    reason: Reason,
    /// The most steps that are known to begin a tour, and that tour.
    rescue: Option<(u32, Tour)>,
}

impl DeadEnd {
    /// The proof, for the shortest beginning of the path that has one.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The last step, counted from 1, from which a way to finish was found.
    pub fn last_good_step(&self) -> Option<u32> {
        self.rescue.as_ref().map(|&(step, _)| step)
    }

    /// A tour that keeps the path up to [`Self::last_good_step`].
    pub fn tour(&self) -> Option<&Tour> {
        self.rescue.as_ref().map(|(_, tour)| tour)
    }

    /// What to tell the path's author. It calls a step the last only if that is proven.
    pub fn sentence(&self, from_zero: bool) -> String {
        let shown = |step: u32| grouped(step - u32::from(from_zero));
        let good =
            self.rescue.as_ref().and_then(|(step, tour)| Some((*step, tour.square_at(*step)?)));
        match good {
            None if self.fatal_steps == 1 => {
                format!("The path is a dead end from its start on {}. {}", self.start, self.reason)
            }
            None => "The path is a dead end: it cannot be finished.".into(),
            Some((step, square)) if step + 1 == self.fatal_steps => format!(
                "The path is a dead end. Step {}, on {square}, is the last from which it could be finished.",
                shown(step)
            ),
            Some((step, square)) => format!(
                "The path is a dead end. It could still be finished from step {}, on {square}, and no longer from step {}.",
                shown(step),
                shown(self.fatal_steps)
            ),
        }
    }
}

/// The work of finding an [`Outlook`], done a slice at a time. It is counted, and always ends.
///
/// ```
/// use knights_tour::{Outlook, OutlookSearch, ReadOptions, check_text};
///
/// let report = check_text("4x3: a3 c2 a1 b3 c1 a2", ReadOptions::default())?;
/// let mut search = OutlookSearch::new(&report).expect("the path is legal and unfinished");
/// let outlook = std::iter::repeat_with(|| search.advance()).flatten().next();
/// let Some(Outlook::DeadEnd(dead_end)) = outlook else { panic!() };
/// assert_eq!(dead_end.last_good_step(), Some(4));
/// # Ok::<(), knights_tour::ReadError>(())
/// ```
#[derive(Debug)]
pub struct OutlookSearch {
    problem: Problem,
    moves: Vec<Index>,
    outlook: Outlook,
    /// The first `kept` moves begin a tour, and none was found for the first `too_many`.
    kept: usize,
    too_many: usize,
    trial: Option<Trial>,
}

/// The attempt to finish the first `length` moves.
#[derive(Debug)]
struct Trial {
    length: usize,
    solver: Solver,
    slices_left: u32,
}

impl OutlookSearch {
    /// `None` unless the verdict is [`Verdict::Partial`].
    pub fn new(report: &Report) -> Option<Self> {
        let is_partial = report.verdict() == Verdict::Partial;
        is_partial.then(|| Self::of(report.problem().clone(), report.path().to_vec()))
    }

    /// `moves` is a legal path. With no moves the outlook is unknown.
    pub(crate) fn of(problem: Problem, moves: Vec<Index>) -> Self {
        let start = moves.first().map(|&first| problem.size().square(first));
        let problem =
            start.and_then(|start| problem.clone().with_start(start).ok()).unwrap_or(problem);
        let too_many = moves.len() + 1;
        Self { problem, moves, outlook: Outlook::Unknown, kept: 0, too_many, trial: None }
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Outlook> {
        let Some(mut trial) = self.trial.take().or_else(|| self.next_trial()) else {
            return Some(self.so_far());
        };
        match trial.solver.advance() {
            None if trial.slices_left > 0 => {
                self.trial = Some(Trial { slices_left: trial.slices_left - 1, ..trial });
            }
            answer => self.learn(trial.length, answer.unwrap_or(Answer::Unknown)),
        }
        None
    }

    /// What is known by now, for a caller that can wait no longer.
    pub fn so_far(&self) -> Outlook {
        self.outlook.clone()
    }

    /// The whole path comes first. After that, halving finds the last good step, because a
    /// position that cannot be finished has no successor that can.
    fn next_trial(&self) -> Option<Trial> {
        let length = match self.outlook {
            Outlook::DeadEnd(_) => self.kept.midpoint(self.too_many),
            _ => self.moves.len(),
        };
        (self.kept < length && length < self.too_many).then(|| Trial {
            length,
            solver: Solver::finishing(self.problem.clone(), self.moves[..length].to_vec()),
            slices_left: SLICES + self.problem.size().area() / SQUARES_A_SLICE,
        })
    }

    fn learn(&mut self, length: usize, answer: Answer) {
        let Answer::Tour(tour) = answer else {
            self.too_many = length;
            if let Answer::None(reason) = answer {
                let rescue = match &mut self.outlook {
                    Outlook::DeadEnd(known) => known.rescue.take(),
                    _ => None,
                };
                let (start, fatal_steps) = (self.problem.start(), length as u32);
                self.outlook = Outlook::DeadEnd(DeadEnd { start, fatal_steps, reason, rescue });
            }
            return;
        };
        self.kept =
            tour.path().iter().zip(&self.moves).take_while(|(plan, made)| plan == made).count();
        match &mut self.outlook {
            Outlook::DeadEnd(known) => known.rescue = Some((self.kept as u32, tour)),
            outlook => *outlook = Outlook::Finishable(tour),
        }
    }
}

impl Report {
    /// The report with a note on whether its path can be finished, if that is known.
    pub fn with_outlook(mut self, outlook: &Outlook) -> Self {
        self.notes.extend(match outlook {
            Outlook::Finishable(_) => Some("The path can still be finished.".into()),
            Outlook::DeadEnd(dead_end) => Some(dead_end.sentence(self.from_zero())),
            Outlook::Unknown => None,
        });
        self
    }
}
