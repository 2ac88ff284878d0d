//! Counting without listing, by the frontier (or transfer-matrix) method.
//!
//! The squares are swept one at a time, each choosing its moves to squares not yet swept. Partial
//! tours that look alike from the unswept side are merged, and only their number is kept.

mod degree_bound;
mod forecast;
mod frontier;
mod layer;
mod order;
mod plan;
mod transition;

use super::family::Figure;
use super::graph::Graph;
use super::{Count, CountError};
use crate::effort::Meter;
use forecast::{STATES_BEFORE_JUDGING, will_overflow};
use layer::{Layer, Tally, split};
pub(super) use order::Order;
use plan::Plan;
use transition::{Successor, Transition};

/// The most memory that the two layers may hold between them.
pub(super) const MOST_BYTES: usize = 550_000_000;

/// The effort of finding a state. Adding a limb takes 1.
const STATE_COST: usize = 3;
/// Covers the start of a stage, for sweeps that have many stages and few states.
const STAGE_COST: usize = 500;

/// Takes every state through every stage, and gives the number of figures. `report` is told how
/// much of that is done.
pub(super) async fn sweep(
    graph: &Graph,
    order: &Order,
    figure: &Figure,
    most_bytes: usize,
    report: impl Fn(f32),
    meter: &Meter,
) -> Result<Count, CountError> {
    let is_hopeless = will_overflow(graph, order, figure, most_bytes);
    let mut plan = Plan::new(graph, order, figure).enumerate().peekable();
    let (mut source, mut tally, mut total) = (Layer::first(), Tally::default(), Count::default());
    while let Some((stage, transition)) = plan.next().filter(|_| source.len > 0) {
        meter.spend(STAGE_COST).await;
        let mut target = source.successor(plan.peek().map_or(0, |(_, next)| next.idle_slots()));
        let shards = source.shards.len();
        for (done, shard) in std::mem::take(&mut source.shards).into_iter().enumerate() {
            report((stage as f32 + done as f32 / shards as f32) / graph.vertices.len() as f32);
            let records = shard.chunks.iter().map(Vec::len).sum::<usize>() / source.width;
            tally.clear(records, target.width);
            for chunk in shard.chunks {
                let moves = expand(&transition, &chunk, source.width, &mut tally, &mut total);
                meter.spend(moves * (STATE_COST + target.width)).await;
            }
            keep_viable(&transition, &tally, &mut target);
            source.len -= records;
            if source.bytes() + target.bytes() > most_bytes
                || is_hopeless && target.len > STATES_BEFORE_JUDGING
            {
                return Err(CountError::TooLarge);
            }
        }
        source = target;
    }
    Ok(total)
}

/// Takes some records through the stage, and gives how many states that touched.
fn expand(
    transition: &Transition,
    records: &[u64],
    width: usize,
    tally: &mut Tally,
    total: &mut Count,
) -> usize {
    let (mut touched, mut successors) = (0, Vec::with_capacity(64));
    for (state, ways) in records.chunks(width).map(split) {
        successors.clear();
        transition.expand(state, &mut successors);
        touched += 1 + successors.len();
        for successor in &successors {
            match *successor {
                Successor::Partial(state) => tally.add(state, ways),
                Successor::Complete => total.add(ways),
            }
        }
    }
    touched
}

fn keep_viable(transition: &Transition, tally: &Tally, target: &mut Layer) {
    for record in tally.words.chunks(target.width) {
        let (state, _) = split(record);
        let slots = state.full_and_untouched();
        if transition.bound.suffices(slots, state.unplaced_ends()) {
            target.push(record, slots);
        }
    }
}
