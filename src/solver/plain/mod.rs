//! The solver for a question's board, start, end and pins. It ignores symmetry and style.

mod path_search;
mod pipeline;
mod variant;

use crate::model::{Index, Problem};
use crate::solver::cover::Effort;
use crate::solver::position::Position;
pub(super) use pipeline::Finding;
use pipeline::Pipeline;
use variant::Variant;

pub(super) struct PlainSolver {
    pipeline: Pipeline,
    /// Whether the tour that the pipeline finds is only the way in to a [`Variant`].
    varies: bool,
    variant: Option<Variant>,
}

impl PlainSolver {
    pub fn new(problem: Problem) -> Self {
        let is_small = problem.board().square_count() <= variant::MOST_SQUARES;
        let seed = if is_small { 0 } else { problem.variant() };
        let varies = seed != problem.variant();
        let pipeline = Pipeline::new(Position::at_start(problem), seed.into());
        Self { pipeline, varies, variant: None }
    }

    /// Finishes a tour that begins with `moves`, which are legal. The variant is not used.
    pub fn finishing(problem: Problem, moves: Vec<Index>) -> Self {
        if moves.is_empty() {
            return Self::new(problem.with_variant(0));
        }
        let pipeline = Pipeline::new(Position { problem, moves }, 0);
        Self { pipeline, varies: false, variant: None }
    }

    /// Works for about this much effort. A path that it gives has not had the final check.
    pub fn advance_by(&mut self, effort: Effort) -> Option<Finding> {
        let limit = self.effort().saturating_add(effort);
        while self.effort() < limit {
            if let Some(finding) = self.step() {
                return Some(finding);
            }
        }
        None
    }

    /// The work done so far.
    pub fn effort(&self) -> Effort {
        self.pipeline.effort + self.variant.as_ref().map_or(0, |variant| variant.effort)
    }

    /// What is being done, and how much of it is over if that is known.
    pub fn progress(&self) -> (&'static str, Option<f32>) {
        match self.variant {
            Some(_) => ("Choosing another tour", None),
            None => self.pipeline.progress(),
        }
    }

    fn step(&mut self) -> Option<Finding> {
        if let Some(variant) = &mut self.variant {
            return variant.advance().map(Ok);
        }
        match self.pipeline.advance()? {
            Ok(tour) if self.varies => {
                self.variant = Some(Variant::new(self.pipeline.position.problem.clone(), tour));
                None
            }
            finding => Some(finding),
        }
    }
}
