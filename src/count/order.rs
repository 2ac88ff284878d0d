//! The order in which to sweep the squares. It changes the time taken, never the count.

use super::frontier::SLOTS;
use super::graph::Graph;
use crate::random::Random;

/// Larger boards can only be counted if they are strips, which are best swept straight.
const MOST_SQUARES_TO_SHUFFLE: usize = 80;
const ROUNDS: usize = 4;
const MOST_TRIALS: u32 = 20_000;
/// How much estimated cost makes one trial of another order worth its time.
const COST_PER_TRIAL: f64 = 200.0;
/// At first a trial is kept even if it costs this much more, which gets past local minima.
const TOLERANCE: f64 = 0.1;

struct Order {
    squares: Vec<usize>,
    /// Estimates the states of the whole sweep: each slot in use about triples them.
    cost: f64,
    slots: usize,
}

/// The cheapest order found, unless it needs more slots than there are.
pub(super) fn sweep_order(graph: &Graph) -> Option<Vec<usize>> {
    let count = graph.squares.len();
    let mut best = Order::new(graph, (0..count).collect());
    best.take_if_cheaper(Order::new(graph, graph.by_columns()));
    if count <= MOST_SQUARES_TO_SHUFFLE {
        let mut random = Random::new(0);
        for _ in 0..ROUNDS {
            let trials = MOST_TRIALS.min((best.cost / COST_PER_TRIAL) as u32);
            best.take_if_cheaper(Order::annealed(graph, trials, &mut random));
        }
    }
    (best.slots <= SLOTS).then_some(best.squares)
}

impl Order {
    fn new(graph: &Graph, squares: Vec<usize>) -> Self {
        let mut is_reached = vec![false; squares.len()];
        let (mut in_use, mut slots, mut states, mut cost) = (0, 0, 1.0, 0.0);
        for square in &squares {
            for &reached in graph.neighbours[*square].iter().chain([square]) {
                if !std::mem::replace(&mut is_reached[reached], true) {
                    in_use += 1;
                    states *= 3.0;
                }
            }
            slots = slots.max(in_use);
            in_use -= 1;
            states /= 3.0;
            cost += states;
        }
        Self { squares, cost, slots }
    }

    fn take_if_cheaper(&mut self, other: Self) {
        if other.cost < self.cost {
            *self = other;
        }
    }

    /// Shuffles the squares, then moves one at a time to wherever it does little harm.
    fn annealed(graph: &Graph, trials: u32, random: &mut Random) -> Self {
        let count = graph.squares.len() as u32;
        let mut squares = Vec::new();
        (0..count).for_each(|next| squares.insert(random.below(next + 1) as usize, next as usize));
        let mut order = Self::new(graph, squares);
        for left in (0..trials).rev() {
            let mut squares = order.squares.clone();
            let moved = squares.remove(random.below(count) as usize);
            squares.insert(random.below(count) as usize, moved);
            let trial = Self::new(graph, squares);
            if trial.cost <= order.cost * (1.0 + TOLERANCE * f64::from(left) / f64::from(trials)) {
                order = trial;
            }
        }
        order
    }
}
