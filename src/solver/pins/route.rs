//! Lays paths across the gaps that are too short for reshaping to hit.

use super::assignment::{Distances, Gap, Move, PinnedCell, StepAssignment};
use crate::solver::cover::{Bits, Cover};

/// Fixes a random path across each gap that has few moves, or few to spare. Every move keeps the
/// cover whole. A failure proves nothing, and leaves the fixes for the caller to undo.
pub async fn route_short_gaps(cover: &mut Cover, pins: &[PinnedCell]) -> bool {
    const TRIES: usize = 6;
    let (mut table, mut distances) =
        (StepAssignment::new(cover, pins).await, Distances::new(cover).await);
    if !table.link_neighbours(cover) || !cover.repair().await {
        return false;
    }
    let short = 6 << cover.random.below(4);
    let mut gaps = table.gaps(&cover.meter).await;
    let longest = gaps.iter().map(|gap| gap.moves()).max().unwrap_or(0);
    gaps.retain(|gap| gap.moves() < longest || 2 * longest < short);
    // The tightest go first, while the board is clear.
    for (least, most) in [(0, 4), (5, short), (short + 1, cover.graph.count as u32 / 8)] {
        for &gap in gaps.iter().filter(|gap| (least..=most).contains(&gap.moves())) {
            distances.measure(cover, &table, gap.to.cell, gap.moves() - 1).await;
            let spare =
                table.directions_within(cover, gap.from.cell, &distances, gap.moves() / 4) != 0;
            if gap.moves() > short && spare {
                continue;
            }
            let mut tries = 0;
            while !route(cover, &mut table, gap, &distances).await {
                tries += 1;
                if tries == TRIES {
                    return false;
                }
            }
        }
    }
    true
}

/// One try at one gap, which changes nothing if it fails.
async fn route(cover: &mut Cover, table: &mut StepAssignment, gap: Gap, goal: &Distances) -> bool {
    let before = (cover.mark(), table.mark());
    let mut from = gap.from.cell;
    'steps: for step in gap.from.step + 1..gap.to.step {
        cover.meter.spend(4).await;
        let left = gap.to.step - step;
        let mut directions = table.directions_within(cover, from, goal, left);
        // Spends the spare moves evenly, so that the path does not knot itself at one end.
        let distance = Bits(directions)
            .map(|direction| goal.to(cover.graph.land(from, direction)))
            .min()
            .unwrap_or(0);
        let is_hurried = cover.random.below(left) < distance;
        let liked = if is_hurried {
            table.directions_within(cover, from, goal, distance)
        } else {
            cover.links(from)
        };
        while let Some(direction) =
            cover.pick(if directions & liked == 0 { directions } else { directions & liked })
        {
            directions ^= 1 << direction;
            let marks = (cover.mark(), table.mark());
            if table.make(cover, Move { from, direction, step }) && cover.repair().await {
                from = cover.graph.land(from, direction);
                continue 'steps;
            }
            cover.undo(marks.0);
            table.undo(marks.1);
        }
        cover.undo(before.0);
        table.undo(before.1);
        return false;
    }
    true
}
