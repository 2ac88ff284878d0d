//! The search for a longest path, as sliced work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::asking::{symmetric, without_corners};
use super::goal::Goal;
use super::search::{Bracket, Budget, search};
use crate::effort::{Effort, Task, Work, WorkStatus};
use crate::model::{Problem, Style, Tour, message, worded};
use crate::words::display_in_english;

/// The search ends by itself after this much, so that its result is the same on every machine.
const EFFORT: Effort = 25_000_000;

worded! {
    /// Why no longest path is looked for.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum LongestError {
        /// The question has pins, and no tour.
        Pins = "longest-with-pins",
    }
}
display_in_english!(LongestError);
impl std::error::Error for LongestError {}

/// What the search comes to.
pub(crate) enum Nearest {
    /// A tour of the squares that are not left out, and the most that any path can have.
    Path(Tour, u32),
    /// There is proven to be no path at all.
    NoPath,
    Unknown,
}

pub(crate) struct LongestSearch {
    task: Task<'static, Nearest>,
    cut_short: Arc<AtomicBool>,
}

impl LongestSearch {
    /// For a question that is proven to have no tour.
    pub fn after_refusal(problem: &Problem) -> Result<Self, LongestError> {
        let search = || Self::new(problem, problem.board().square_count() - 1);
        problem.pins().is_empty().then(search).ok_or(LongestError::Pins)
    }

    /// For a question without pins. No path of it has more than `limit` squares.
    pub fn new(problem: &Problem, limit: u32) -> Self {
        let cut_short = Arc::new(AtomicBool::new(false));
        let (problem, flag) = (problem.clone(), cut_short.clone());
        let task = Task::new(|meter| nearest(problem, limit, Budget::new(meter, flag)));
        Self { task, cut_short }
    }

    /// Ends the search with what it has so far.
    pub fn cut_short(mut self) -> Nearest {
        self.cut_short.store(true, Relaxed);
        loop {
            if let Some(nearest) = self.task.advance() {
                return nearest;
            }
        }
    }
}

impl Work for LongestSearch {
    type Result = Nearest;

    fn slice(&mut self) -> Option<Nearest> {
        self.task.advance()
    }

    fn status(&self) -> Option<WorkStatus> {
        Some(WorkStatus::new(message!("longest-searching"), None))
    }
}

async fn nearest(problem: Problem, limit: u32, budget: Budget) -> Nearest {
    let goal = Goal::new(problem.clone().with_style(Style::default()), limit);
    let Bracket { path, at_most } = match problem.symmetry() {
        Some(symmetry) => {
            let effort = EFFORT + 200 * Effort::from(problem.size().area());
            symmetric(&goal, symmetry, &budget, effort).await
        }
        None => match without_corners(&goal, &budget).await {
            Some(found) => found,
            None => search(&goal, problem.variant().into(), &budget.part(EFFORT)).await,
        },
    };
    if path.is_empty() {
        return if at_most < goal.shortest() { Nearest::NoPath } else { Nearest::Unknown };
    }
    let part = goal.problem.without(&problem.board().missed_by(&path));
    let tour = part.and_then(|part| Tour::from_indices(part, path).ok());
    debug_assert!(tour.is_some(), "a longest path failed the final check");
    tour.map_or(Nearest::Unknown, |tour| Nearest::Path(tour, at_most))
}
