//! The solver for a question's board, start, end and pins. It ignores symmetry and style.

mod any_start;
mod path_search;
mod pipeline;
#[cfg(test)]
mod tests;
mod variant;

use super::position::Position;
use crate::effort::{Effort, Progress, Task};
use crate::model::{Index, Problem};
pub(super) use pipeline::Finding;
use pipeline::Variation;

pub(super) struct PlainSolver {
    problem: Problem,
    /// The moves to finish, if any are made.
    moves: Vec<Index>,
    /// After a finding there is none, and the work would begin again.
    task: Option<Task<'static, Finding>>,
    effort: Effort,
}

impl PlainSolver {
    pub fn new(problem: Problem) -> Self {
        Self { problem, moves: Vec::new(), task: None, effort: 0 }
    }

    /// Finishes a tour that begins with `moves`, which are legal. The variant is not used.
    pub fn finishing(problem: Problem, moves: Vec<Index>) -> Self {
        Self { moves, ..Self::new(problem.with_variant(0)) }
    }

    /// Works for about this much effort. A path that it gives has not had the final check.
    pub fn advance_by(&mut self, effort: Effort) -> Option<Finding> {
        let task = self.task.get_or_insert_with(|| task(self.problem.clone(), self.moves.clone()));
        let before = task.effort();
        let finding = task.advance_by(effort);
        self.effort += task.effort() - before;
        finding.inspect(|_| self.task = None)
    }

    /// The work done so far.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    pub fn progress(&self) -> Progress {
        self.task.as_ref().map(Task::progress).unwrap_or_default()
    }
}

fn task(problem: Problem, moves: Vec<Index>) -> Task<'static, Finding> {
    Task::new(|meter| async move {
        if !moves.is_empty() {
            pipeline::finish(&Position::after(problem, moves), Variation::default(), &meter).await
        } else if problem.chosen_start().or(problem.pinned_start()).is_some() {
            variant::tour_from_start(problem, &meter).await
        } else {
            any_start::tour_from_any_start(&problem, &meter).await
        }
    })
}
