//! The reference walk. Links store a tour as its differences from this walk, so the output of
//! [`reference_walk`] can never change.

mod degree_grid;
mod pole;

use crate::model::{Index, Problem, Square};
use degree_grid::DegreeGrid;
pub(crate) use pole::variant_pole;

/// Every square of the board once, in the order walked, jumps included. Only the board, the start,
/// the end and "closed" count: pins and the variant do not.
///
/// A square is *free* if it is on the board, not a hole and not yet taken. Its *exits* are the
/// free squares one leap from it. From row `r` and column `c`, the *outwardness* of a leap is
/// `(2r + 1 - height) * leap.rows + (2c + 1 - width) * leap.columns`: the greater it is, the
/// farther from the centre the leap lands. Remaining ties go to the first leap in `LEAPS`.
///
/// 1. Take the start.
/// 2. **The way home.** If there is an end other than the start, take it and stand on it.
///    Otherwise, if the tour is closed, stand on the start. Otherwise skip this step. Then, for as
///    long as possible: take the first exit that has exactly one exit of its own; failing that,
///    the exit of least outwardness, provided that this is below -5, which means that it lands
///    nearer the centre.
/// 3. **The walk.** From the start, and for as long as any square is free, take the *best* exit:
///    the one with the fewest exits of its own, and of those the greatest outwardness. At a dead
///    end, jump: look at the squares 2, 4, …, 64 places back in the walk (the start included), and
///    take the best exit of the first that has any. If none has, take the first free square in
///    reading order.
///
/// The result is the start, the squares of step 3, and then those of step 2 in reverse.
pub(crate) fn reference_walk(problem: &Problem) -> Vec<Index> {
    reference_walk_about(problem, None)
}

/// The [`reference_walk`] with `pole`, a square of the rectangle, in place of the centre. With the
/// pole in row `p` and column `q`, outwardness is `2(r - p) * leap.rows + 2(c - q) * leap.columns`.
pub(crate) fn reference_walk_about(problem: &Problem, pole: Option<Square>) -> Vec<Index> {
    let mut walk = Walk::new(problem, &[problem.size().index(problem.start())], pole);
    walk.advance(usize::MAX);
    walk.into_draft().path
}

/// Every square once, in an order that is a tour but for some jumps.
pub(super) struct Draft {
    pub path: Vec<Index>,
    /// How many squares come before the way home.
    pub outward: usize,
    /// How many squares come before each of the first jumps of step 3.
    pub jumps: Vec<usize>,
}

/// How many jumps a draft lists. A walk with this many is not spliced.
pub(super) const MOST_JUMPS: usize = 16;

impl Draft {
    /// How many squares come before the first jump of step 3, or `outward` if it makes none.
    pub fn unbroken(&self) -> usize {
        self.jumps.first().copied().unwrap_or(self.outward)
    }
}

/// The reference walk, in slices and from any position.
pub(super) struct Walk {
    degrees: DegreeGrid,
    draft: Draft,
    length: usize,
    /// No square before this one in reading order is free.
    first_free: Index,
}

impl Walk {
    /// Takes `moves`, which begin at the start, and the way home.
    pub fn new(problem: &Problem, moves: &[Index], pole: Option<Square>) -> Self {
        let (size, start) = (problem.size(), moves[0]);
        let mut degrees = DegreeGrid::new(size, pole);
        problem.board().hole_indices().iter().chain(moves).for_each(|&taken| degrees.take(taken));

        let mut home = Vec::new();
        let end = problem.end().map(|end| size.index(end));
        let end = end.filter(|&end| degrees.exits(end).is_some());
        if let Some(end) = end {
            degrees.take(end);
            home.push(end);
        }
        let mut at = end.or(problem.is_closed().then_some(start));
        while let Some(next) = at.and_then(|at| degrees.inward_exit(at)) {
            degrees.take(next);
            home.push(next);
            at = Some(next);
        }
        home.reverse();

        let mut path = vec![0; problem.board().square_count() as usize];
        let outward = path.len() - home.len();
        path[..moves.len()].copy_from_slice(moves);
        path[outward..].copy_from_slice(&home);
        let draft = Draft { path, outward, jumps: Vec::new() };
        Self { degrees, draft, length: moves.len(), first_free: 0 }
    }

    /// Takes up to `squares` more squares, and says whether the walk is over.
    pub fn advance(&mut self, squares: usize) -> bool {
        let Self { degrees, draft: Draft { path, outward, jumps }, length, first_free } = self;
        let stop = length.saturating_add(squares).min(*outward);
        while *length < stop {
            let mut behind = path[..*length].iter().rev().step_by(2).take(33);
            let next = behind.find_map(|&from| degrees.best_exit(from)).unwrap_or_else(|| {
                while degrees.exits(*first_free).is_none() {
                    *first_free += 1;
                }
                *first_free
            });
            if jumps.len() < MOST_JUMPS && !degrees.size().is_leap(path[*length - 1], next) {
                jumps.push(*length);
            }
            *length += degrees.run(next, &mut path[*length..stop]);
        }
        stop == *outward
    }

    /// How much of the walk is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.length as f32 / self.draft.outward as f32
    }

    pub fn into_draft(self) -> Draft {
        self.draft
    }
}
