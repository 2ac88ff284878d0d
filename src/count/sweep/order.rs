//! The order in which to sweep the squares. It changes the time taken, never the count.

use super::frontier::SLOTS;
use crate::count::graph::Graph;
use crate::effort::Meter;
use crate::random::Random;

/// Larger boards can only be counted if they are strips, which are best swept straight.
const MOST_SQUARES_TO_SHUFFLE: usize = 80;
const ROUNDS: u32 = 4;
const MOST_TRIALS: u32 = 20_000;
/// How much estimated cost makes one trial of another order worth its time.
const COST_PER_TRIAL: f64 = 200.0;
/// At first a trial is kept even if it costs this much more, which gets past local minima.
const TOLERANCE: f64 = 0.1;

pub(in crate::count) struct Order {
    pub(super) squares: Vec<usize>,
    /// Estimates the states of the whole sweep: each slot in use about triples them.
    pub(super) cost: f64,
    /// The largest share of the cost that one stage has.
    pub(super) peak: f64,
    slots: usize,
}

impl Order {
    /// Looks for a cheap order by threshold annealing, in a few rounds from random orders. `None`
    /// if it finds none whose frontier fits.
    pub async fn cheap(graph: &Graph, meter: &Meter) -> Option<Self> {
        let (count, mut random) = (graph.vertices.len(), Random::new(0));
        let by_rows = Self::new(graph, (0..count).collect());
        let mut best = by_rows.cheaper(Self::new(graph, graph.by_columns()));
        for _ in 0..if count <= MOST_SQUARES_TO_SHUFFLE { ROUNDS } else { 0 } {
            let trials = MOST_TRIALS.min((best.cost / COST_PER_TRIAL) as u32);
            let mut order = Self::shuffled(graph, &mut random);
            for left in (0..trials).rev() {
                let trial = order.varied(graph, &mut random);
                let slack = TOLERANCE * f64::from(left) / f64::from(trials);
                if trial.cost <= order.cost * (1.0 + slack) {
                    order = trial;
                }
                meter.spend(3 * count).await;
            }
            best = best.cheaper(order);
        }
        best.fits().then_some(best)
    }

    fn new(graph: &Graph, squares: Vec<usize>) -> Self {
        let mut is_reached = vec![false; squares.len()];
        let (mut in_use, mut slots) = (0, 0);
        let (mut states, mut cost, mut peak) = (1.0_f64, 0.0, 0.0);
        for &square in &squares {
            for reached in graph.neighbours(square).chain([square]) {
                if !std::mem::replace(&mut is_reached[reached], true) {
                    in_use += 1;
                    states *= 3.0;
                }
            }
            slots = slots.max(in_use);
            in_use -= 1;
            states /= 3.0;
            cost += states;
            peak = states.max(peak);
        }
        Self { squares, cost, peak, slots }
    }

    fn shuffled(graph: &Graph, random: &mut Random) -> Self {
        let mut squares = Vec::new();
        for next in 0..graph.vertices.len() {
            squares.insert(random.below(next as u32 + 1) as usize, next);
        }
        Self::new(graph, squares)
    }

    /// The same order with one square moved, at random.
    fn varied(&self, graph: &Graph, random: &mut Random) -> Self {
        let (mut squares, count) = (self.squares.clone(), self.squares.len() as u32);
        let moved = squares.remove(random.below(count) as usize);
        squares.insert(random.below(count) as usize, moved);
        Self::new(graph, squares)
    }

    fn fits(&self) -> bool {
        self.slots <= SLOTS
    }

    fn cheaper(self, other: Self) -> Self {
        if (!other.fits(), other.cost) < (!self.fits(), self.cost) { other } else { self }
    }
}
