//! Meets pins in three stages: short routes put them in order, the routes take in the other squares,
//! and the gaps then trade squares until each has its length. A failure proves nothing.

mod balance;
mod exchange;
mod order;
mod route;
mod scout;

use std::iter::once;
use std::ops::Range;

use super::assignment::PinnedCell;
use crate::effort::Effort;
use crate::solver::cover::{Cover, Mark, OUTSIDE};
use crate::solver::grid::Cell;
use crate::solver::repair::join_up;
use balance::balance;
use route::route;

/// The effort that a first try may go without progress: this much a square, and at most.
const PATIENCE_A_SQUARE: Effort = 2_000;
const MOST_PATIENCE: Effort = 8_000_000;

/// The effort that each square gets for joining the loops around fixed routes.
const JOINING: Effort = 16;

/// The effort that each square gets for trades without routes: with no progress, and in all.
const TRADING_PATIENCE: Effort = 4;
const TRADING: Effort = 16;

/// The cells of a tour that meets the pins, by trades alone. That changes few links, but the cover
/// must pass the pins in order already.
pub async fn trade(cover: &mut Cover, pins: &[PinnedCell]) -> Option<Vec<u32>> {
    let (stops, count) = (stops(cover, pins), cover.graph.count as Effort);
    let limit = cover.meter.spent() + TRADING * count;
    let is_met = join_up(cover, limit).await
        && balance(cover, &stops, TRADING_PATIENCE * count, limit).await;
    if is_met { Some(cover.path().await) } else { None }
}

fn stops(cover: &Cover, pins: &[PinnedCell]) -> Vec<PinnedCell> {
    let start = PinnedCell { step: 0, cell: cover.graph.start };
    let outside = PinnedCell { step: cover.graph.count as u32, cell: OUTSIDE };
    once(start).chain(pins.iter().copied()).chain([outside]).collect()
}

/// The cells of a tour that meets the pins. No route is laid once the effort has reached `limit`.
pub async fn reshape(cover: &mut Cover, pins: &[PinnedCell], limit: Effort) -> Option<Vec<u32>> {
    let stops = stops(cover, pins);
    // What holds for every tour ends here. Later fixes are guesses about the pins.
    let proven = cover.mark();
    let count = cover.graph.count as Effort;
    let mut patience = (PATIENCE_A_SQUARE * count).min(MOST_PATIENCE) + 8 * count;
    while cover.meter.spent() < limit {
        let is_tour =
            route(cover, &stops, limit).await && absorb(cover, &stops, proven, patience).await;
        cover.undo(proven);
        if is_tour {
            if balance(cover, &stops, patience, Effort::MAX).await {
                return Some(cover.path().await);
            }
            patience += patience / 8;
        }
    }
    None
}

/// Joins the loops to the path, and keeps its pins in order. The routes are fixed at first.
async fn absorb(cover: &mut Cover, stops: &[PinnedCell], proven: Mark, patience: Effort) -> bool {
    let (meter, count) = (cover.meter.clone(), cover.graph.count as Effort);
    if join_up(cover, meter.spent() + JOINING * count).await {
        return true;
    }
    let limit = meter.spent() + patience.min(32 * count * (4 + stops.len() as Effort));
    while meter.spent() < limit {
        cover.undo(proven);
        let pieces = cover.join().await;
        if pieces.count == 1 {
            return true;
        }
        // While only one gap can change, its ends can only lead to one another.
        let gap = cover.random.below(stops.len() as u32 - 1) as usize;
        fix_path_but(cover, stops[gap].cell, stops[gap + 1].cell).await;
        cover.perturb(&pieces, meter.spent() + 4 * count).await;
    }
    false
}

/// Fixes the links of the path, except between two of its cells.
async fn fix_path_but(cover: &mut Cover, first: Cell, last: Cell) {
    let (path, meter, mut is_free) = (cover.path().await, cover.meter.clone(), false);
    let fix = |batch: Range<usize>| {
        for place in batch {
            let (from, to) =
                (path[place] as Cell, path.get(place + 1).map_or(OUTSIDE, |&to| to as Cell));
            is_free = from == first || is_free && from != last;
            if !is_free && let Some(direction) = cover.graph.direction_between(from, to) {
                cover.fix(from, direction);
            }
        }
    };
    meter.pass(path.len(), fix).await;
}
