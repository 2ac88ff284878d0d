//! A symmetric tour as the half or quarter of it whose images make the rest.

use super::digits::{Reader, Writer, leaps_of};
use super::joins::{Joins, only_leap};
use super::runs;
use crate::model::{Index, Problem, Symmetry, Tour};

/// The first digit says how the part's leaps are written.
const AS_MOVES: u8 = 0;
const AS_RUNS: u8 = 1;

/// `None` unless the tour's question has a symmetry, and the tour a move.
pub fn encode(tour: &Tour) -> Option<Writer> {
    let (size, first_leap) = (tour.size(), leaps_of(tour.path(), tour.size()).next()?);
    let part = part(tour, tour.problem().symmetry()?)?;
    let head = |spelling| {
        let mut code = Writer::default();
        code.digit(spelling);
        code.digit(first_leap);
        code.number(part[0], size);
        code.number(part.len() as u32 - 1, size);
        code
    };
    let mut as_moves = head(AS_MOVES);
    as_moves.leaps(&part, size);
    runs::encode(&part, size, head(AS_RUNS), as_moves.len()).or(Some(as_moves))
}

/// A motion that keeps a loop either shifts it along itself or reverses it. It reverses a path.
fn part(tour: &Tour, symmetry: Symmetry) -> Option<Vec<Index>> {
    let (path, length) = (tour.path(), tour.path().len());
    let image = |position: usize| symmetry.image(tour.size(), path[position]);
    let (first_image, second_image) = (image(0)?, image(1)?);
    let shift = path.iter().position(|&square| square == first_image)?;
    let (first, leaps) = if !tour.is_closed() || length == 2 {
        (0, length / 2)
    } else if path[(shift + 1) % length] == second_image {
        (0, shift.min(length - shift))
    } else {
        // From one of the two places that the reversal keeps to the other.
        (shift / 2, length / 2 + 1)
    };
    Some(path[first..].iter().chain(path).take(leaps + 1).copied().collect())
}

/// The path is not yet checked.
pub fn decode(problem: &Problem, mut code: Reader) -> Option<Vec<Index>> {
    let size = problem.size();
    let (spelling, first_leap) = (code.digit()?, code.digit()?);
    let (first, count) = (code.number(size)?, code.number(size)?);
    let part = match spelling {
        AS_MOVES => code.last_leaps(first, count, size)?,
        AS_RUNS => runs::decode(code, first, count, size)?,
        _ => return None,
    };
    unfold(problem, part, first_leap)
}

/// The path from the start along the moves of `part` and their images. It is not yet checked.
pub fn unfold(problem: &Problem, mut part: Vec<Index>, first_leap: u8) -> Option<Vec<Index>> {
    let (size, symmetry) = (problem.size(), problem.symmetry()?);
    let mut joins = Joins::new(size);
    for _ in 0..symmetry.copies() {
        part.windows(2).for_each(|pair| joins.add_between(pair[0], pair[1]));
        for square in &mut part {
            *square = symmetry.image(size, *square)?;
        }
    }
    drop(part);

    let mut at = size.index(problem.start());
    let mut path = Vec::with_capacity(problem.board().square_count() as usize);
    path.push(at);
    let mut onward = joins.at(at) & 1 << first_leap;
    for _ in 1..problem.board().square_count() {
        let leap = only_leap(onward)?;
        at = joins.land(at, leap);
        path.push(at);
        onward = joins.at(at) ^ 1 << (leap ^ 4);
    }
    Some(path)
}
