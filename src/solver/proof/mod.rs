//! Proofs that there is no tour, each in words.

mod colour;
mod exits;
mod pins;
mod rectangle;
mod starts;

use super::cover::Graph;
use super::position::Position;
use crate::model::{Problem, Reason, Square};
pub(super) use exits::{Obstacle, by_exits, explain};
pub(crate) use starts::Starts;

/// The reason that a question has no tour, if one of the cheap proofs shows it.
///
/// It takes a few passes over a board with holes, and none over a whole rectangle. `None` does not
/// mean that there is a tour.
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
    by_counting(&position).or_else(|| {
        let (size, start) = (problem.size(), position.moves[0]);
        let mut holes = problem.board().hole_indices().iter().peekable();
        if holes.len() == 0 || position.steps() == 1 {
            return None;
        }
        let mut squares = Vec::with_capacity(position.steps() as usize);
        squares.push(start);
        squares
            .extend((0..size.area()).filter(|at| holes.next_if_eq(&at).is_none() && *at != start));
        by_exits(&position, &Graph::new(size, &squares, position.ending()))
    })
}

/// The proofs that need no picture of the board. Once they have failed, the colours add up and the
/// pins, the end and the moves made do not contradict one another.
pub(super) fn by_counting(position: &Position) -> Option<Reason> {
    let problem = &position.problem;
    rectangle::whole_board(problem)
        .or_else(|| colour::counts(problem))
        .or_else(|| pins::clash(position))
        .or_else(|| pins::out_of_reach(position))
        .or_else(|| rectangle::required_squares(problem))
}

/// "a1", "a1 and b2", "a1, b2 and c3".
fn listed(squares: &[Square]) -> String {
    let mut text = String::new();
    for (place, square) in (1..).zip(squares) {
        text += match place {
            1 => "",
            _ if place == squares.len() => " and ",
            _ => ", ",
        };
        text += &square.to_string();
    }
    text
}
