//! Meets many pins by belief propagation with reinforcement. Its failure proves nothing.

mod belief;
mod candidates;
mod schedule;
mod sketch;

use super::assignment::PinnedCell;
use crate::effort::Meter;
use crate::random::Random;
use crate::solver::cover::Graph;
use belief::Beliefs;
use candidates::Candidates;
use schedule::Schedule;
use sketch::Sketch;

/// Whether the pins are close enough together for [`believe`].
pub fn are_many(graph: &Graph, pins: &[PinnedCell]) -> bool {
    Candidates::gaps(graph, pins).is_some()
}

/// The cells of a tour that meets the pins. It gives up only if there are too many candidates.
///
/// A try that fails has usually gone wrong in a few places. So the next starts afresh on the gaps
/// near those and keeps the rest, unless the gaps are so long that each crosses the board.
pub async fn believe(
    graph: &Graph,
    pins: &[PinnedCell],
    seed: u64,
    meter: &Meter,
) -> Option<Vec<u32>> {
    let candidates = Candidates::new(graph, pins, meter).await?;
    let (mut beliefs, mut random) = (Beliefs::new(graph, meter), Random::new(seed));
    loop {
        let keeps_some = !candidates.are_gaps_long() && random.below(8) != 0;
        let last = beliefs.likeliest_cells().filter(|_| keeps_some);
        let (last, radius) =
            (last.map(|cells| Sketch::new(graph, cells)), 1 + random.below(8) as u16);
        for gap in &candidates.gaps {
            meter.spend(last.as_ref().map_or(0, |last| last.faults.len())).await;
            if last.as_ref().is_none_or(|last| last.passes_a_fault(graph, gap.clone(), radius)) {
                beliefs.renew(gap.clone(), &candidates).await;
            }
        }
        let schedule = Schedule::new(&candidates, &mut random);
        if let Some(cells) = beliefs.settle(&candidates.gaps, &schedule, &mut random).await {
            return Some(cells);
        }
    }
}
