//! Runs the solver's stages in slices.

use std::time::{Duration, Instant};

use super::walk::reference_walk;
use crate::model::{Answer, Index, Problem, Reason, ReasonKind, Size, Square, Tour};

/// Answers a question, or says [`Answer::Unknown`] once `time_limit` has passed.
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
pub struct Solver {
    problem: Problem,
    walked: bool,
    untried: Vec<Vec<Index>>,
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
        let start = problem.size().index(problem.start());
        Self { walked: false, ..Self::finishing(problem, vec![start]) }
    }

    pub(crate) fn finishing(problem: Problem, moves: Vec<Index>) -> Self {
        Self { problem, walked: true, untried: vec![moves] }
    }

    /// Does one slice of work. `None` means "call again".
    pub fn advance(&mut self) -> Option<Answer> {
        let (problem, board) = (&self.problem, self.problem.board());
        if let Some(reason) = refute(problem) {
            return Some(Answer::None(reason));
        }
        if !std::mem::replace(&mut self.walked, true) {
            let tour = Tour::from_indices(problem.clone(), reference_walk(problem));
            return tour.ok().map(Answer::Tour);
        }
        let Some(path) = self.untried.pop() else {
            let reason = Reason::new(ReasonKind::Exhausted, "Every possibility was tried.");
            return Some(Answer::None(reason));
        };
        let free = |from| board.neighbours(from).filter(|to| !path.contains(to));
        let mut exits: Vec<_> = free(path[path.len() - 1]).collect();
        exits.sort_by_key(|&exit| 8 - free(exit).count());
        self.untried.extend(exits.iter().map(|&exit| [&path[..], &[exit]].concat()));
        Tour::from_indices(problem.clone(), path).ok().map(Answer::Tour)
    }

    /// What the next slice will do.
    pub fn progress(&self) -> Progress {
        Progress { activity: "Searching", fraction: None }
    }
}

/// The reason that a question has no tour, if one of the cheap proofs shows it.
pub fn refute(problem: &Problem) -> Option<Reason> {
    let text = "A knight changes colour on every move, so it must start on a dark square.";
    let allowed = Starts::new(problem).allows(problem.start());
    (!allowed).then(|| Reason::new(ReasonKind::Colour, text))
}

pub(crate) struct Starts(bool);

impl Starts {
    pub fn new(problem: &Problem) -> Self {
        Self(problem.size().area() % 2 == 1 && problem.board().holes().len() == 0)
    }

    pub fn allows(&self, square: Square) -> bool {
        !self.0 || square.is_dark()
    }

    pub fn is_exact(&self) -> bool {
        false
    }
}

pub(crate) struct Fix {
    pub label: String,
    pub problem: Problem,
}

pub(crate) fn nearest_fix(problem: &Problem, _reason: &Reason) -> Option<Fix> {
    let label = "Look for an open tour".into();
    problem.is_closed().then(|| Fix { label, problem: problem.clone().with_closed(false) })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Cross,
    Diamond,
    Ring,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Cross, Self::Diamond, Self::Ring];

    pub fn name(self) -> &'static str {
        ["Cross", "Diamond", "Ring"][self as usize]
    }

    pub fn problem(self, near: Size) -> Problem {
        crate::model::Board::new(near).into()
    }
}
