//! Short paths from pin to pin. Once they are fixed, every cover passes the pins in order.

use std::ops::Range;

use crate::effort::Effort;
use crate::solver::cover::{Bits, Cover, Directions, Graph, Mark, OUT, OUTSIDE, has_end_colour};
use crate::solver::grid::Cell;
use crate::solver::pins::assignment::{Gap, PinnedCell};

/// Each try at a gap is less direct than the last, and may take twice as long.
const TRIES: u32 = 6;

/// Fixes a route of at most its length across each gap but the longest, whose ends are then left to
/// one another. The cover stays whole. A failure leaves the fixes for the caller to undo.
pub async fn route(cover: &mut Cover, stops: &[PinnedCell], limit: Effort) -> bool {
    let mut is_taken = vec![false; cover.graph.len()];
    stops.iter().for_each(|stop| is_taken[stop.cell] = true);
    cover.meter.spend(stops.len() + is_taken.len() / 32).await;
    // The short ones go first, while the board is clear.
    let mut rank = |gap: &[PinnedCell]| {
        u64::from(gap[1].step - gap[0].step) * u64::from(8 + cover.random.below(8))
    };
    let mut gaps: Vec<_> = stops.windows(2).enumerate().map(|(at, gap)| (rank(gap), at)).collect();
    gaps.sort_unstable();
    gaps.pop();
    'gaps: for (_, gap) in gaps {
        for noise in 1..=TRIES {
            if route_gap(
                cover,
                &mut is_taken,
                Gap { from: stops[gap], to: stops[gap + 1] },
                noise,
                limit,
            )
            .await
            {
                continue 'gaps;
            }
        }
        return false;
    }
    cover.repair().await
}

/// A square of a route, and the leaps from it that are not yet tried.
struct Halt {
    cell: Cell,
    untried: Directions,
    /// The moment before the leap to it was fixed.
    before: Mark,
}

/// A depth-first search that heads for the goal. It changes nothing if it fails.
async fn route_gap(
    cover: &mut Cover,
    is_taken: &mut [bool],
    Gap { from, to }: Gap,
    noise: u32,
    limit: Effort,
) -> bool {
    let (mut goal, mut moves) = (to.cell, to.step - from.step);
    if goal == OUTSIDE {
        let Some(end) = near_end(cover, is_taken, from.cell, noise).await else { return false };
        (goal, moves) = (end, moves - 1);
    }
    let (target, before) = (cover.graph.square(goal), cover.mark());
    let halt =
        |cover: &Cover, cell, before| Halt { cell, untried: cover.graph.leaps(cell), before };
    let (mut halts, mut visited) = (vec![halt(cover, from.cell, before)], Vec::new());
    let mut is_routed = false;
    for _ in 0..(32 + 4 * cover.graph.square(from.cell).fewest_moves(target)) << noise {
        cover.meter.spend(8).await;
        if cover.meter.spent() >= limit {
            break;
        }
        let left = moves.saturating_sub(halts.len() as u32);
        let Some(Halt { cell, untried, before }) = halts.last_mut() else { break };
        if *cell == goal && (to.cell == goal || cover.fix(goal, OUT) && cover.repair().await) {
            is_routed = true;
            break;
        }
        let rank = |leap| {
            let next = cover.graph.land(*cell, leap);
            let square = cover.graph.square(next);
            let fewest = square.fewest_moves(target);
            let apart =
                square.file().abs_diff(target.file()) + square.rank().abs_diff(target.rank());
            let rank = 2 * fewest + u32::from(apart) + cover.random.below(2 * noise);
            let is_open = *cell != goal && fewest <= left && (next == goal || !is_taken[next]);
            let is_wise = 2 * noise > TRIES || !leaves_group(&cover.graph, *cell, next, goal);
            (is_open && is_wise).then_some((rank, leap))
        };
        let Some((_, leap)) = Bits(*untried).filter_map(rank).min() else {
            cover.undo(*before);
            halts.pop();
            continue;
        };
        *untried ^= 1 << leap;
        let (next, before) = (cover.graph.land(*cell, leap), cover.mark());
        if cover.fix(*cell, leap) && cover.repair().await {
            visited.extend((!std::mem::replace(&mut is_taken[next], true)).then_some(next));
            halts.push(halt(cover, next, before));
        } else {
            cover.undo(before);
        }
    }
    visited.iter().for_each(|&cell| is_taken[cell] = false);
    if is_routed {
        halts.iter().for_each(|halt| is_taken[halt.cell] = true);
    } else {
        cover.undo(before);
    }
    is_routed
}

/// Whether a leap on a board four across leaves the goal's group of squares. A tour can rarely afford
/// to come back: see `proof/four_lines.rs`.
fn leaves_group(graph: &Graph, from: Cell, to: Cell, goal: Cell) -> bool {
    let extent = graph.extent();
    let group = |cell| {
        let (row, column) = graph.place(cell);
        matches!(if extent.width() == 4 { column } else { row }, 0 | 3) == has_end_colour(cell)
    };
    extent.width().min(extent.height()) == 4
        && group(from) == group(goal)
        && group(to) != group(goal)
}

/// A free square near the last pin on which the tour may end.
async fn near_end(cover: &mut Cover, is_taken: &[bool], pin: Cell, noise: u32) -> Option<Cell> {
    let (meter, (row, column), mut best) = (cover.meter.clone(), cover.graph.place(pin), None);
    let consider = |cells: Range<Cell>| {
        for cell in cells.filter(|&cell| !is_taken[cell] && cover.graph.exits(cell) & 1 << OUT != 0)
        {
            let place = cover.graph.place(cell);
            let apart = u32::from(place.0.abs_diff(row) + place.1.abs_diff(column));
            let ranked = (apart + cover.random.below(4 * noise), cell);
            best = Some(best.map_or(ranked, |best| ranked.min(best)));
        }
    };
    meter.pass(is_taken.len(), consider).await;
    best.map(|(_, cell)| cell)
}
