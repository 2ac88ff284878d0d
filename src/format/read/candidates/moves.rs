//! Putting moves in order, where a text gives them as a set. Constraint solvers print tours so.

use super::reading::Reading;
use crate::format::read::groups::{Place, is_leap, is_square};
use crate::format::read::remarks::Flaw;
use crate::model::{Board, Index, Size, Step};

/// Fewer could be a list with a slip or two.
const FEWEST_MOVES: usize = 6;

/// A square, and one that the knight goes to from it.
pub type Move = (Index, Index);

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    AsWritten,
    Either,
}

/// Whether places go two by two, each two a move, and the moves do not follow on from each other.
pub fn are_unordered_moves(places: &[Place]) -> bool {
    let (moves, []) = places.as_chunks::<2>() else { return false };
    let joints = || moves.windows(2).map(|pair| (pair[0][1], pair[1][0]));
    let are_few = |joints: usize| 3 * joints < 2 * moves.len();
    moves.len() >= FEWEST_MOVES
        && are_few(joints().filter(|&(to, from)| is_leap(to, from)).count())
        && are_few(joints().filter(|&(to, from)| to == from).count())
        && 4 * moves.iter().filter(|&&[from, to]| is_leap(from, to)).count() >= 3 * moves.len()
        && places.iter().all(|&it| is_square(it))
}

pub fn leaps_among(size: Size, moves: &[Move]) -> usize {
    moves.iter().filter(|&&(from, to)| size.is_leap(from, to)).count()
}

/// Follows the moves from an end, or else from the first. If that does not use them all, as when
/// they form several loops, the reading ends in a fault.
pub fn traced(board: Board, moves: &[Move], direction: Direction) -> Option<Reading> {
    let (size, (arcs, mut left)) = (board.size(), arcs(moves, direction));
    let arcs_from =
        |at| arcs.partition_point(|it| it.0 < at)..arcs.partition_point(|it| it.0 <= at);
    let (sources, targets) = (moves.iter().map(|it| it.0), moves.iter().map(|it| it.1));
    let end = match direction {
        Direction::Either => sources.chain(targets).find(|&at| arcs_from(at).len() == 1),
        Direction::AsWritten => {
            let unreached = board.missed_by(&Vec::from_iter(targets));
            unreached.into_iter().find(|&at| !arcs_from(at).is_empty())
        }
    };
    let start = end.unwrap_or(moves.first()?.0);
    let (mut path, mut is_used) = (vec![start], vec![false; arcs.len()]);
    let ending = loop {
        let (at, step) = (path[path.len() - 1], Step(path.len() as u32 + 1));
        let mut onward = arcs_from(at).filter(|&arc| !is_used[arc]);
        // A loop may be begun either way round.
        let is_loop_start = path.len() == 1 && direction == Direction::Either;
        let choices = onward.clone().count();
        if choices > 1 + usize::from(is_loop_start) {
            break Some(Flaw::Branches { step, count: choices, square: size.square(at) });
        }
        let as_written = onward.clone().find(|&arc| arcs[arc] == moves[0]);
        let Some(arc) = as_written.or(onward.next()) else {
            break (left > 0).then_some(Flaw::BreaksOff { step, square: size.square(at), left });
        };
        let next = arcs[arc].1;
        (is_used[arc], left) = (true, left.saturating_sub(1));
        let back = arcs_from(next).find(|&back| arcs[back].1 == at && !is_used[back]);
        if let Some(back) = back.filter(|_| direction == Direction::Either) {
            is_used[back] = true;
        }
        if next != start {
            path.push(next);
        } else if left > 0 {
            break Some(Flaw::EarlyLoop { step, square: size.square(start), left });
        } else {
            let (from, to) = (size.square(at), size.square(start));
            break (!size.is_leap(at, start)).then_some(Flaw::BadReturn { step, from, to });
        }
    };
    Some(Reading { ending, ..Reading::new(board, path) })
}

/// The moves in order of their squares, twice if they may go either way, and how many there are.
fn arcs(moves: &[Move], direction: Direction) -> (Vec<Move>, usize) {
    let mut arcs = moves.to_vec();
    arcs.sort_unstable();
    if direction == Direction::Either {
        let mut reversed = Vec::from_iter(moves.iter().map(|&(from, to)| (to, from)));
        reversed.sort_unstable();
        // Some solvers print every edge in both directions.
        if reversed == arcs {
            return (arcs, moves.len().div_ceil(2));
        }
        arcs.append(&mut reversed);
        arcs.sort_unstable();
    }
    (arcs, moves.len())
}
