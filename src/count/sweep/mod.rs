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

use std::sync::Arc;

use super::family::Family;
use super::graph::Graph;
use super::{Count, CountError};
use forecast::{STATES_BEFORE_JUDGING, will_overflow};
use frontier::Frontier;
use layer::{Layer, Records};
use order::Order;
pub(super) use order::OrderSearch;
use plan::Plan;
use transition::{Successor, Transition};

/// The most memory that the two layers may hold between them.
pub(super) const MOST_BYTES: usize = 550_000_000;

/// About how many limbs one call of [`Sweep::advance`] adds up.
const SLICE: usize = 400_000;
/// The work of finding a state, in limbs.
const STATE_COST: usize = 8;
/// Covers the start of a stage, for sweeps that have many stages and few states.
const BATCH_COST: usize = 500;
/// How many states are expanded before their successors are looked up.
const BATCH: usize = 64;

/// Takes every state through every stage, a slice of work at a time.
pub(super) struct Sweep {
    plan: Plan,
    transition: Transition,
    source: Source,
    target: Layer,
    most_bytes: usize,
    is_hopeless: bool,
    weight: u32,
    /// The cycles or paths that are complete.
    total: Count,
}

/// The states that have still to go through the stage. They are taken from the last shard.
#[derive(Default)]
struct Source {
    shards: Vec<Records>,
    /// How many states of the last shard are taken.
    taken: usize,
    shards_at_first: usize,
    bytes: usize,
}

impl Sweep {
    pub fn new(graph: Arc<Graph>, order: Arc<Order>, family: Family, most_bytes: usize) -> Self {
        // There is one way to have decided nothing.
        let mut target = Layer::new(1, 1);
        target.add(Frontier::EMPTY, &[1]);
        let is_hopeless = will_overflow(&graph, &order, &family.figure, most_bytes);
        let (plan, weight) = (Plan::new(graph, order, family.figure), family.weight);
        let (transition, source, total) = Default::default();
        Self { plan, transition, source, target, most_bytes, is_hopeless, weight, total }
    }

    /// Gives the family's number of tours once the sweep is over.
    pub fn advance(&mut self) -> Result<Option<Count>, CountError> {
        let mut successors = Vec::new();
        let mut work = 0;
        while work < SLICE {
            if self.source.shards.is_empty() && !self.start_stage() {
                return Ok(Some(self.total.times(self.weight)));
            }
            work += self.expand_batch(&mut successors);
            if self.source.bytes + self.target.bytes() > self.most_bytes
                || self.is_hopeless && self.target.len() > STATES_BEFORE_JUDGING
            {
                return Err(CountError::TooLarge);
            }
        }
        Ok(None)
    }

    /// Takes some states through the stage, and gives the work that this was.
    fn expand_batch(&mut self, successors: &mut Vec<Successor>) -> usize {
        let Some(records) = self.source.shards.last() else { return 0 };
        let batch = self.source.taken..records.len().min(self.source.taken + BATCH);
        successors.clear();
        let mut boundaries = [0; BATCH + 1];
        for (place, boundary) in batch.clone().zip(&mut boundaries[1..]) {
            self.transition.expand(records.state(place), successors);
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
        self.source.taken = batch.end;
        if batch.end == records.len() {
            self.source.bytes -= records.bytes();
            self.source.shards.pop();
            self.source.taken = 0;
        }
        BATCH_COST + (batch.len() + successors.len()) * (STATE_COST + self.target.limbs())
    }

    /// False when no square or no state is left.
    fn start_stage(&mut self) -> bool {
        let Some(transition) = self.plan.next_transition() else { return false };
        self.transition = transition;
        let has_states = self.target.len() > 0;
        let shards = self.target.hand_over();
        let bytes = shards.iter().map(Records::bytes).sum();
        self.source = Source { shards_at_first: shards.len(), shards, taken: 0, bytes };
        has_states
    }

    pub fn fraction(&self) -> f32 {
        let (begun, stages) = self.plan.position();
        let unfinished =
            self.source.shards.len() as f32 / self.source.shards_at_first.max(1) as f32;
        (begun as f32 - unfinished) / stages as f32
    }
}
