//! Putting moves in order, where a text gives them as a set. Constraint solvers print tours so.

use std::ops::Range;

use super::reading::Reading;
use crate::format::read::groups::{Place, is_leap};
use crate::format::read::remarks::Flaw;
use crate::model::{Board, Index, Step};

/// Fewer could be a list with a slip or two.
pub const FEWEST_MOVES: usize = 6;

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
    let leaps = moves.iter().filter(|&&[from, to]| is_leap(from, to)).count();
    let joints = || moves.windows(2).map(|pair| (pair[0][1], pair[1][0]));
    let in_order = joints().filter(|&(to, from)| to == from).count();
    let as_list = joints().filter(|&(to, from)| is_leap(to, from)).count();
    moves.len() >= FEWEST_MOVES
        && 4 * leaps >= 3 * moves.len()
        && 3 * in_order.max(as_list) < 2 * moves.len()
}

/// Follows the moves from an end, or else from the first. If that does not use them all, as when
/// they form several loops, the reading ends in a fault.
pub fn traced(board: Board, moves: &[Move], direction: Direction) -> Option<Reading> {
    let (size, graph) = (board.size(), Graph::new(moves, direction));
    let start = graph.start(moves)?;
    let (mut path, mut is_used) = (vec![start], vec![false; graph.arcs.len()]);
    let mut used = 0;
    let ending = loop {
        let (at, step) = (path[path.len() - 1], Step(path.len() as u32 + 1));
        let mut onward = graph.arcs_from(at).filter(|&arc| !is_used[arc]);
        // A loop may be begun either way round.
        let is_loop_start = path.len() == 1 && direction == Direction::Either;
        let choices = onward.clone().count();
        if choices > 1 + usize::from(is_loop_start) {
            break Some(Flaw::Branches { step, count: choices, square: size.square(at) });
        }
        let as_written = onward.clone().find(|&arc| graph.arcs[arc] == moves[0]);
        let Some(arc) = as_written.or(onward.next()) else {
            let left = graph.move_count.saturating_sub(used);
            break (left > 0).then_some(Flaw::BreaksOff { step, square: size.square(at), left });
        };
        let next = graph.arcs[arc].1;
        (is_used[arc], used) = (true, used + 1);
        let back = graph.arcs_from(next).find(|&back| graph.arcs[back].1 == at && !is_used[back]);
        if let Some(back) = back.filter(|_| direction == Direction::Either) {
            is_used[back] = true;
        }
        if next != start {
            path.push(next);
        } else if used < graph.move_count {
            let left = graph.move_count - used;
            break Some(Flaw::EarlyLoop { step, square: size.square(start), left });
        } else {
            let (from, to) = (size.square(at), size.square(start));
            break (!size.is_leap(at, start)).then_some(Flaw::BadReturn { step, from, to });
        }
    };
    Some(Reading { ending, ..Reading::new(board, path) })
}

struct Graph {
    /// Sorted. A move that may go either way is here twice.
    arcs: Vec<Move>,
    move_count: usize,
    direction: Direction,
}

impl Graph {
    fn new(moves: &[Move], direction: Direction) -> Self {
        let (mut arcs, mut move_count) = (moves.to_vec(), moves.len());
        arcs.sort_unstable();
        if direction == Direction::Either {
            let mut reversed: Vec<Move> = moves.iter().map(|&(from, to)| (to, from)).collect();
            reversed.sort_unstable();
            // Some solvers print every edge in both directions.
            if reversed == arcs {
                move_count = move_count.div_ceil(2);
            } else {
                arcs.append(&mut reversed);
                arcs.sort_unstable();
            }
        }
        Self { arcs, move_count, direction }
    }

    fn arcs_from(&self, square: Index) -> Range<usize> {
        self.arcs.partition_point(|arc| arc.0 < square)
            ..self.arcs.partition_point(|arc| arc.0 <= square)
    }

    fn start(&self, moves: &[Move]) -> Option<Index> {
        let (mut sources, targets) = (moves.iter().map(|it| it.0), moves.iter().map(|it| it.1));
        let end = match self.direction {
            Direction::Either => sources.chain(targets).find(|&at| self.arcs_from(at).len() == 1),
            Direction::AsWritten => {
                let mut targets: Vec<Index> = targets.collect();
                targets.sort_unstable();
                sources.find(|at| targets.binary_search(at).is_err())
            }
        };
        end.or(moves.first().map(|it| it.0))
    }
}
