//! Whether a sweep is bound to run out of memory, judged before it has run for long.
//!
//! This is an estimate, fitted to measured sweeps. It decides only between counting and "too
//! large", and where it is unsure the sweep goes on.

use super::order::Order;
use crate::count::family::Figure;
use crate::count::graph::Graph;

/// A sweep is not judged until a layer has this many states: forced moves may end it first.
pub(super) const STATES_BEFORE_JUDGING: usize = 100_000;
/// What a state takes, with its share of a hash table and of the layer before.
const BYTES_A_STATE: f64 = 40.0;
/// The fit is for boards with few holes. Sparser ones have far fewer states.
const FEWEST_MOVES_A_SQUARE: f64 = 4.4;

pub(super) fn will_overflow(graph: &Graph, order: &Order, figure: &Figure, bytes: usize) -> bool {
    let moves: usize = graph.vertices.iter().map(|vertex| vertex.edges.len()).sum();
    let is_dense = moves as f64 >= FEWEST_MOVES_A_SQUARE * graph.vertices.len() as f64;
    // Loose ends make for more states. Strips 5 across, or 6 without them, level off in time.
    let (states_a_cost, narrow_frontier) = match figure {
        Figure::Path(_) => (0.03, 11),
        Figure::OddCycle => (0.02, 12),
        Figure::Cycle => (0.004, 13),
    };
    // The longer a frontier stays wide, the more ways its strands find to pair up.
    let wide_stages = order.cost / order.peak;
    let states = states_a_cost * order.cost * wide_stages;
    let is_wide = order.peak > f64::from(3u32.pow(narrow_frontier));
    is_dense && is_wide && states * BYTES_A_STATE > bytes as f64
}
