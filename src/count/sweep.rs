//! Takes every state through every stage, a slice of work at a time.

use super::layer::Layer;
use super::plan::Plan;
use super::stage::{Outcome, Stage};
use super::{Count, CountError};

/// About how many limbs one call of [`Sweep::advance`] adds up.
const SLICE: usize = 400_000;
/// The work of finding a state, in limbs.
const STATE_COST: usize = 8;
/// Covers the start of a stage, for sweeps that have many stages and few states.
const BATCH_COST: usize = 500;
/// How many states are expanded before their outcomes are looked up.
const BATCH: usize = 64;

pub(super) struct Sweep {
    plan: Plan,
    stage: Stage,
    source: Layer,
    /// How many states of `source` have gone through the stage into `target`.
    expanded: usize,
    target: Layer,
    /// How many tours each set of moves stands for.
    directions: u8,
    total: Count,
}

impl Sweep {
    pub fn new(plan: Plan, directions: u8) -> Self {
        let (source, target) = (Layer::first(), Layer::first());
        let (stage, total) = Default::default();
        Self { plan, stage, source, expanded: 1, target, directions, total }
    }

    /// Gives the count once the sweep is over.
    pub fn advance(&mut self) -> Result<Option<Count>, CountError> {
        let mut outcomes = Vec::new();
        let mut work = 0;
        while work < SLICE {
            if self.expanded == self.source.len() && !self.start_stage() {
                return Ok(Some(std::mem::take(&mut self.total)));
            }
            work += self.expand_batch(&mut outcomes)?;
        }
        Ok(None)
    }

    /// Takes some states through the stage, and gives the work that this was.
    fn expand_batch(&mut self, outcomes: &mut Vec<Outcome>) -> Result<usize, CountError> {
        let batch = self.expanded..self.source.len().min(self.expanded + BATCH);
        self.expanded = batch.end;
        outcomes.clear();
        let mut boundaries = [0; BATCH + 1];
        for (place, boundary) in batch.clone().zip(&mut boundaries[1..]) {
            self.stage.expand(self.source.get(place).0, outcomes);
            *boundary = outcomes.len();
        }
        self.target.warm(outcomes.iter().filter_map(|outcome| match outcome {
            Outcome::Partial(state) => Some(*state),
            Outcome::Tour => None,
        }));
        for (place, span) in batch.clone().zip(boundaries.windows(2)) {
            let ways = self.source.get(place).1;
            for outcome in &outcomes[span[0]..span[1]] {
                match *outcome {
                    Outcome::Partial(state) => self.target.add(state, ways)?,
                    Outcome::Tour => (0..self.directions).for_each(|_| self.total.add(ways)),
                }
            }
        }
        Ok(BATCH_COST + (batch.len() + outcomes.len()) * (STATE_COST + self.target.width()))
    }

    /// False when no square or no state is left.
    fn start_stage(&mut self) -> bool {
        let Some(stage) = self.plan.next_stage() else { return false };
        self.stage = stage;
        std::mem::swap(&mut self.source, &mut self.target);
        self.target.follow(&mut self.source);
        self.expanded = 0;
        self.source.len() > 0
    }

    pub fn fraction(&self) -> f32 {
        let (begun, stages) = self.plan.position();
        let unfinished = 1.0 - self.expanded as f32 / self.source.len() as f32;
        (begun as f32 - unfinished) / stages as f32
    }
}
