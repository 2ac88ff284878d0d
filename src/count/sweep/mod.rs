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
use frontier::Frontier;
use layer::{Layer, Records};
pub(super) use order::Order;
use plan::Plan;
use transition::{Successor, Transition};

/// The most memory that the two layers may hold between them.
pub(super) const MOST_BYTES: usize = 550_000_000;

/// The effort of finding a state. Adding a limb takes 1.
const STATE_COST: usize = 8;
/// Covers the start of a stage, for sweeps that have many stages and few states.
const BATCH_COST: usize = 500;
/// How many states are expanded before their successors are looked up.
const BATCH: usize = 64;

/// Takes every state through every stage.
pub(super) struct Sweep<'a> {
    plan: Plan<'a>,
    /// The states that have been through the stage.
    target: Layer,
    most_bytes: usize,
    is_hopeless: bool,
    successors: Vec<Successor>,
    /// The cycles or paths that are complete.
    total: Count,
}

impl<'a> Sweep<'a> {
    pub fn new(graph: &'a Graph, order: &'a Order, figure: &'a Figure, most_bytes: usize) -> Self {
        // There is one way to have decided nothing.
        let mut target = Layer::new(1, 1);
        target.add(Frontier::EMPTY, &[1]);
        let is_hopeless = will_overflow(graph, order, figure, most_bytes);
        let (plan, successors, total) = (Plan::new(graph, order, figure), vec![], Count::default());
        Self { plan, target, most_bytes, is_hopeless, successors, total }
    }

    /// The number of figures. `report` is told how much of the sweep is done.
    pub async fn run(mut self, report: impl Fn(f32), meter: &Meter) -> Result<Count, CountError> {
        while self.target.len() > 0
            && let Some(transition) = self.plan.next_transition()
        {
            let (shards, (begun, stages)) = (self.target.hand_over(), self.plan.position());
            let (count, mut bytes) =
                (shards.len(), shards.iter().map(Records::bytes).sum::<usize>());
            for (done, records) in shards.into_iter().enumerate() {
                report(((begun - 1) as f32 + done as f32 / count as f32) / stages as f32);
                for first in (0..records.len()).step_by(BATCH) {
                    let effort = self.expand_batch(&transition, &records, first);
                    if bytes + self.target.bytes() > self.most_bytes
                        || self.is_hopeless && self.target.len() > STATES_BEFORE_JUDGING
                    {
                        return Err(CountError::TooLarge);
                    }
                    meter.spend(effort).await;
                }
                bytes -= records.bytes();
            }
        }
        Ok(self.total)
    }

    /// Takes some states through the stage, and gives the effort that this was.
    fn expand_batch(&mut self, transition: &Transition, records: &Records, first: usize) -> usize {
        let (batch, successors) = (first..records.len().min(first + BATCH), &mut self.successors);
        successors.clear();
        let mut boundaries = [0; BATCH + 1];
        for (place, boundary) in batch.clone().zip(&mut boundaries[1..]) {
            transition.expand(records.state(place), successors);
            *boundary = successors.len();
        }
        self.target.warm(successors.iter().filter_map(|successor| match successor {
            Successor::Partial(state) => Some(*state),
            Successor::Complete => None,
        }));
        for (place, span) in batch.clone().zip(boundaries.windows(2)) {
            let ways = records.ways(place);
            for successor in &successors[span[0]..span[1]] {
                match *successor {
                    Successor::Partial(state) => self.target.add(state, ways),
                    Successor::Complete => self.total.add(ways),
                }
            }
        }
        BATCH_COST + (batch.len() + successors.len()) * (STATE_COST + self.target.limbs())
    }
}
