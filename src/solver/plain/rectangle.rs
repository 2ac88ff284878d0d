//! The simplest questions, which need neither pins nor a choice among starts or tours.

use serde::{Deserialize, Serialize};

use super::pipeline::{Finding, Variation, check, finish_unpinned};
use super::variant::MOST_SQUARES;
use crate::effort::Task;
use crate::model::{Parts, Problem, Style};
use crate::solver::position::Position;
use crate::solver::proof;

/// A chosen end on a narrower board can take a search of no known length.
const NARROWEST_WITH_AN_END: u32 = 6;

/// A tour of a whole rectangle, perhaps closed or with an end. It takes time linear in the board.
#[derive(Clone)]
#[cfg_attr(feature = "web", derive(Serialize, Deserialize))]
pub(crate) struct RectangleQuestion(Problem);

impl RectangleQuestion {
    pub fn of(problem: &Problem) -> Option<Self> {
        let Parts { board, start, end, pins, symmetry, style, variant, closed: _ } =
            problem.parts();
        let size = board.size();
        let is_wide = size.width().min(size.height()) >= NARROWEST_WITH_AN_END;
        let is_simple = board.holes().len() == 0
            && pins.is_empty()
            && symmetry.is_none()
            && style == Style::default()
            && (end.is_none() || start.is_some() && is_wide)
            && (variant == 0 || size.area() > MOST_SQUARES);
        is_simple.then(|| Self(problem.clone()))
    }

    pub fn problem(&self) -> &Problem {
        &self.0
    }

    /// Finds what a `Solver` would, but for the final check.
    pub fn solve(self) -> Task<'static, Finding> {
        Task::new(|meter| async move {
            // If any start has a tour, the corner has.
            if self.0.chosen_start().is_none() {
                proof::by_counting_from_any_start(&self.0).map_or(Ok(()), Err)?;
            }
            let position = Position::at_start(self.0);
            check(&position, &meter).await?;
            finish_unpinned(&position, Variation::of(&position.problem), &meter).await
        })
    }
}
