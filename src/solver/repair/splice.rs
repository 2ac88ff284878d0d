//! Closes one gap in a walk by Pósa's rotations, at a cost that the squares after it do not add to.
//!
//! If a square beside the gap is a leap from another on its own side, reversing the steps between
//! them puts a different square beside the gap. A few such rotations bring the two sides together.

use std::ops::Range;

use crate::effort::Meter;
use crate::model::{Index, Size, Square};
use crate::random::Random;
use crate::solver::walk::{Draft, MOST_JUMPS};

/// Rotations stay within this many files and ranks of the gap.
const RADIUS: u32 = 12;
/// Each rotation lengthens the tour's link, so the first tries make few.
const MOST_ROTATIONS: usize = 120;
/// About what the tries at one gap take.
const ROTATIONS_EFFORT: usize = 20_000;

/// Closes the jumps that come so early that mending all the rest would be slow. The first
/// `kept` squares stay.
pub async fn splice(draft: &mut Draft, size: Size, kept: usize, meter: &Meter) {
    const SHORTEST_REST: usize = 10_000;
    while draft.jumps.len() < MOST_JUMPS && draft.outward - draft.unbroken() > SHORTEST_REST {
        let gap = draft.unbroken();
        // The walk spirals inwards, so the squares near a gap lie within a few laps of it.
        let laps = 24 * (draft.outward - gap).isqrt();
        let first = gap.saturating_sub(laps).max(kept - 1);
        let end = (gap + laps).min(draft.jumps.get(1).copied().unwrap_or(draft.outward));
        meter.spend(end - first + ROTATIONS_EFFORT).await;
        if !close_gap(size, &mut draft.path[first..end], gap - first) {
            return;
        }
        draft.jumps.remove(0);
    }
}

/// Reorders `path` between its ends so that a leap arrives at place `gap`, if that is easy.
fn close_gap(size: Size, path: &mut [Index], gap: usize) -> bool {
    let centre = size.square(path[gap]);
    let places = path.iter().map(|&index| size.square(index)).enumerate();
    let near: Vec<_> = places.filter(|&(_, square)| distance(square, centre) <= RADIUS).collect();
    let mut random = Random::new(0);
    let found = (4..=MOST_ROTATIONS).find_map(|most| rotate(near.clone(), gap, most, &mut random));
    found.iter().flatten().for_each(|stretch| path[stretch.clone()].reverse());
    found.is_some()
}

fn distance(one: Square, other: Square) -> u32 {
    one.file().abs_diff(other.file()).max(one.rank().abs_diff(other.rank())).into()
}

/// One random try, played out on the `near` squares and their places alone. Gives the stretches
/// to reverse.
fn rotate(
    mut near: Vec<(usize, Square)>,
    gap: usize,
    most: usize,
    random: &mut Random,
) -> Option<Vec<Range<usize>>> {
    let mut stretches = Vec::new();
    while stretches.len() < most {
        let at = |wanted| near.iter().find(|&&(place, _)| place == wanted).map(|it| it.1);
        let (before, after) = (at(gap - 1)?, at(gap)?);
        if before.is_leap_from(after) {
            return Some(stretches);
        }
        let mut best = (0, 0..0);
        for &(pivot, square) in &near {
            let (end, other, next, stretch) = match pivot < gap {
                true => (before, after, pivot + 1, pivot + 1..gap),
                false => (after, before, pivot - 1, gap..pivot),
            };
            if square.is_leap_from(end)
                && stretch.len() > 1
                && let Some(next) = at(next)
            {
                let merit = match next.is_leap_from(other) {
                    true => u32::MAX,
                    false => 1 + random.below(8) + 2 * RADIUS - distance(next, other),
                };
                best = if merit > best.0 { (merit, stretch) } else { best };
            }
        }
        let (_, stretch) = best;
        for (place, _) in near.iter_mut().filter(|(place, _)| stretch.contains(place)) {
            *place = stretch.start + stretch.end - 1 - *place;
        }
        stretches.push(stretch);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Board, Problem, check_path};
    use crate::solver::walk::reference_walk;

    #[test]
    fn an_early_gap_in_a_large_walk_is_closed() {
        let board = Board::new(Size::new(1000, 1000).unwrap());
        let size = board.size();
        for start in ["io705", "jv480"] {
            let problem = Problem::new(board.clone(), start.parse().unwrap()).unwrap();
            let mut walk = reference_walk(&problem);
            let gap = (1..walk.len()).find(|&at| !size.is_leap(walk[at - 1], walk[at])).unwrap();
            let first = walk[0];
            assert!(walk.len() - gap > 10_000 && close_gap(size, &mut walk[..gap + 5_000], gap));
            assert_eq!((walk[0], check_path(&board, &walk[..gap + 5_001])), (first, Ok(())));
        }
    }
}
