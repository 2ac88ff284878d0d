//! Proofs that there is no tour.

mod colour;
mod ends;
mod exits;
mod explanation;
mod four_lines;
mod hall;
mod obstacle;
mod pins;
mod rectangle;
mod starts;
mod statement;

use super::cover::Graph;
use super::position::Position;
use crate::effort::{Meter, at_once};
use crate::model::{Index, Problem, Reason};
pub(super) use ends::squares_with_an_end;
pub(super) use exits::by_dead_ends;
use exits::by_exits;
pub(super) use explanation::explain;
pub(super) use obstacle::Obstacle;
pub(super) use pins::is_in_reach;
pub(crate) use starts::Starts;
pub(super) use statement::{Proof, first_few};

/// [`refute`] cannot be stopped, so it looks at the squares of no larger a rectangle than this.
const MOST_SQUARES_INSPECTED: u32 = 1_000_000;

/// The reason that a question has no tour, if one of the cheap proofs shows it. Where any start
/// will do, the reason holds for them all.
///
/// It takes a few passes over a board with holes, of up to a million squares, and none over a whole
/// rectangle. `None` does not mean that there is a tour.
///
/// ```
/// use knights_tour::{Board, Problem, ReasonKind, refute};
///
/// let closed = Problem::from(Board::new("4x9".parse()?)).with_closed(true);
/// assert_eq!(refute(&closed).map(|reason| reason.kind()), Some(ReasonKind::Schwenk));
/// # Ok::<(), knights_tour::SizeError>(())
/// ```
pub fn refute(problem: &Problem) -> Option<Reason> {
    let position = Position::at_start(problem.clone());
    let is_inspected = problem.board().holes().len() > 0
        && position.steps() > 1
        && problem.size().area() <= MOST_SQUARES_INSPECTED;
    at_once(async |meter| {
        if problem.chosen_start().or(problem.pinned_start()).is_none() {
            let reason = by_counting_from_any_start(problem);
            return if reason.is_none() && is_inspected {
                by_board(problem, meter).await
            } else {
                reason
            };
        }
        match by_counting(&position) {
            None if is_inspected => {
                by_exits(&position, &graph_of(&position, meter).await, meter).await
            }
            reason => reason,
        }
    })
}

/// The proofs that need no picture of the board. Once they have failed, the colours add up and the
/// pins, the end and the moves made do not contradict one another.
pub(super) fn by_counting(position: &Position) -> Option<Reason> {
    count(&position.problem, &position.moves).or_else(|| four_lines::crossings(position))
}

/// Those of the same proofs that hold for every start, for a question that has chosen none.
pub(super) fn by_counting_from_any_start(problem: &Problem) -> Option<Reason> {
    count(problem, &[])
}

fn count(problem: &Problem, moves: &[Index]) -> Option<Reason> {
    rectangle::whole_board(problem)
        .or_else(|| colour::counts(problem))
        .or_else(|| pins::clash(problem, moves))
        .or_else(|| pins::out_of_reach(problem, moves))
        .or_else(|| rectangle::required_squares(problem))
}

/// What keeps a board of two squares or more from having any tour at all, if that is easy to see.
pub(super) async fn by_board(problem: &Problem, meter: &Meter) -> Option<Reason> {
    let graph = graph_of(&Position::at_start(problem.clone()), meter).await;
    exits::by_exits_from_any_start(&graph, meter).await
}

/// The whole board, for a position at its start.
async fn graph_of(position: &Position, meter: &Meter) -> Graph {
    let (size, start) = (position.size(), position.moves[0]);
    let mut holes = position.problem.board().hole_indices().iter().peekable();
    let mut squares = Vec::with_capacity(position.steps() as usize);
    squares.push(start);
    let mut is_wanted = |at: &Index| holes.next_if_eq(&at).is_none() && *at != start;
    let indices = |batch: std::ops::Range<usize>| batch.start as Index..batch.end as Index;
    meter
        .pass(size.area() as usize, |batch| squares.extend(indices(batch).filter(&mut is_wanted)))
        .await;
    Graph::new(size, &squares, position.ending(), meter).await
}
