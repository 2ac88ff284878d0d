//! Listing tours as backtracking with a given order of moves would meet them.
//!
//! No tour can guide this search. Instead, when it has found nothing for a while, the solver
//! proves where its path went wrong, and it retreats that far at once.

use std::task::Poll;

use super::{EFFORT_FOR_A_STEP, Ending, Listing, STEPS, Visit, finishes, solve};
use crate::effort::{Meter, SLICE, Work};
use crate::model::{Answer, Index, Problem, Size, Tour, TourError};
use crate::solver::{DeadEndSearch, Enumerator, Outlook, Starts};
use crate::textbook::MoveOrder;

impl Listing {
    pub(super) async fn run_in_order(
        &self,
        order: MoveOrder,
        visit: Visit<'_>,
        meter: &Meter,
    ) -> Ending {
        if let Answer::None(reason) = solve(&self.anchored, meter).await? {
            return Ok((self.shift == 0).then_some(reason));
        }
        // Nothing says where such a loop begins, so the order does.
        let is_loose = self.problem.is_closed()
            && self.problem.chosen_start().is_none()
            && self.problem.required_steps().next().is_none();
        let (allowed, mut starts) =
            (Starts::new(&self.anchored), order.starts(self.problem.board().clone()));
        let only = if is_loose { starts.next() } else { self.anchored.chosen_start() };
        for start in only.into_iter().chain(starts.take_while(|_| only.is_none())) {
            meter.spend(4).await;
            if (only.is_some() || allowed.allows(start))
                && let Ok(question) = self.anchored.clone().with_start(start)
            {
                self.search_in_order(&question, order, visit, meter).await?;
            }
        }
        Ok(None)
    }

    /// Where loops and open paths have a search each, the earlier of their next tours goes first.
    async fn search_in_order(
        &self,
        question: &Problem,
        order: MoveOrder,
        visit: Visit<'_>,
        meter: &Meter,
    ) -> Result<(), TourError> {
        let mut searches = Vec::new();
        for finish in finishes(question) {
            meter.spend(2 * question.size().area() as usize).await;
            let Some(search) = Enumerator::new(question, finish, Vec::new()) else { continue };
            let mut search = search.in_order(order.numbers());
            searches.extend(next_path(&mut search, question, meter).await.map(|it| (it, search)));
        }
        while !searches.is_empty() {
            searches.sort_by_key(|(path, _)| places(question.size(), order, path));
            let (mut path, mut search) = searches.remove(0);
            path.rotate_right(self.shift);
            visit(Tour::from_indices(self.problem.clone(), path)?);
            meter.spend(EFFORT_FOR_A_STEP * question.size().area() as usize).await;
            searches.extend(next_path(&mut search, question, meter).await.map(|it| (it, search)));
        }
        Ok(())
    }
}

/// The place in the order of each move of a path.
fn places(size: Size, order: MoveOrder, path: &[Index]) -> Vec<Option<usize>> {
    let place = |pair: &[Index]| {
        order.leaps().iter().position(|&leap| size.land(pair[0], leap) == Some(pair[1]))
    };
    path.windows(2).map(place).collect()
}

async fn next_path(
    search: &mut Enumerator,
    question: &Problem,
    meter: &Meter,
) -> Option<Vec<Index>> {
    let patience = STEPS + 2 * question.size().area();
    loop {
        let mut steps = patience;
        let found = search.advance(&mut steps);
        meter.spend(EFFORT_FOR_A_STEP * (patience - steps) as usize).await;
        if let Poll::Ready(path) = found {
            return path;
        }
        let mut judge = DeadEndSearch::new(question.clone(), search.path().to_vec());
        let outlook = loop {
            match judge.slice() {
                Some(outlook) => break outlook,
                None => meter.spend(SLICE as usize).await,
            }
        };
        if let Outlook::DeadEnd(dead_end) = outlook {
            search.give_up_step(dead_end.fatal_steps() as usize);
        }
    }
}
