//! The search for the longest path of any board, one connected region after another.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::flow::Linker;
use super::goal::{Ends, Goal};
use super::net::Net;
use crate::effort::{Effort, Meter};
use crate::model::{Index, Problem};
use crate::solver::walk::reference_walk_in_pieces;

/// The exact search is tried on nets of up to this many cells, margin included.
const MOST_CELLS_TO_EXHAUST: usize = 800;
/// What each kind of path is given in the first round. Every round doubles it.
const FIRST_TURN: Effort = 100_000;

/// How long the search may go on.
#[derive(Clone)]
pub struct Budget {
    pub meter: Meter,
    until: Effort,
    /// Set from outside, when the time is up.
    cut_short: Arc<AtomicBool>,
}

impl Budget {
    pub fn new(meter: Meter, cut_short: Arc<AtomicBool>) -> Self {
        Self { meter, until: Effort::MAX, cut_short }
    }

    /// At most this much more.
    pub fn part(&self, effort: Effort) -> Self {
        Self { until: self.until.min(self.meter.spent().saturating_add(effort)), ..self.clone() }
    }

    pub fn is_spent(&self) -> bool {
        self.meter.spent() >= self.until || self.is_cut_short()
    }

    pub fn is_cut_short(&self) -> bool {
        self.cut_short.load(Relaxed)
    }
}

/// The longest path found, which is empty if none was, and a proven bound.
#[derive(Default)]
pub struct Bracket {
    pub path: Vec<Index>,
    pub at_most: u32,
}

impl Bracket {
    fn length(&self) -> u32 {
        self.path.len() as u32
    }
}

/// Searches until the path meets the bound, or the budget is spent. It ignores a symmetry.
pub async fn search(goal: &Goal, seed: u64, budget: &Budget) -> Bracket {
    let limit = goal.kinds().into_iter().map(|ends| goal.bound(ends)).max().unwrap_or(0);
    let mut found = Bracket::default();
    for region in regions(goal, &budget.meter).await {
        let bound = limit.min(region.len() as u32);
        if bound <= found.length().max(goal.shortest() - 1) {
            break;
        }
        if budget.is_spent() && !found.path.is_empty() || budget.is_cut_short() {
            found.at_most = found.at_most.max(bound);
            break;
        }
        let net = Net::new(goal.problem.size(), &region);
        drop(region);
        let linker = Linker::new(net, seed, budget.meter.clone());
        let bound = search_region(goal, linker, &mut found.path, budget).await;
        found.at_most = found.at_most.max(bound).max(found.length());
    }
    goal.arrange(&mut found.path);
    found
}

/// Lengthens `best` if it can, and gives a bound on the paths that are longer still, or 0.
async fn search_region(
    goal: &Goal,
    mut linker: Linker,
    best: &mut Vec<Index>,
    budget: &Budget,
) -> u32 {
    let floor = goal.shortest() - 1;
    let mut open: Vec<(Ends, u32)> = Vec::new();
    for ends in goal.kinds() {
        linker.net.aim(goal, ends);
        if open.is_empty() && linker.net.len() > MOST_CELLS_TO_EXHAUST {
            link_the_walk(&mut linker.net, &goal.problem);
        }
        open.push((ends, goal.bound(ends).min(linker.bound(ends).await)));
    }
    open.sort_by_key(|&(_, bound)| Reverse(bound));
    for round in 0.. {
        for (ends, bound) in &mut open {
            let is_late = budget.is_spent() && !best.is_empty() || budget.is_cut_short();
            if *bound <= floor.max(best.len() as u32) || is_late {
                continue;
            }
            let turn = FIRST_TURN << round.min(30);
            linker.net.aim(goal, *ends);
            linker.bound(*ends).await;
            let root = (linker.net.len() <= MOST_CELLS_TO_EXHAUST).then(|| linker.net.clone());
            let long_turn = if root.is_some() { turn } else { Effort::MAX };
            let tries = 30 * (1 << round.min(8)) + round;
            let path = linker.climb(*bound, tries, &budget.part(long_turn)).await;
            if path.len() as u32 > floor.max(best.len() as u32) {
                *best = path;
            }
            if let Some(root) = root {
                linker.net = root;
                if linker.exhaust(*ends, (floor, *bound), best, &budget.part(turn)).await {
                    *bound = 0;
                }
            }
        }
        open.retain(|&(_, bound)| bound > floor.max(best.len() as u32));
        if open.is_empty() || budget.is_spent() {
            break;
        }
    }
    open.iter().map(|&(_, bound)| bound).max().unwrap_or(0)
}

/// The walk has most of the links already, and a path that keeps to it has a short link.
fn link_the_walk(net: &mut Net, problem: &Problem) {
    let mut before = None;
    let start = [problem.size().index(problem.start())];
    reference_walk_in_pieces(problem, &start, None, &mut |squares| {
        for &square in squares {
            let cell = net.cell(square);
            before.zip(cell).into_iter().for_each(|(before, cell)| net.link(before, cell));
            before = cell;
        }
    });
}

/// The sets of squares that leaps connect and that hold the chosen ends, the largest first.
async fn regions(goal: &Goal, meter: &Meter) -> Vec<Vec<Index>> {
    let (board, chosen) = (goal.problem.board(), goal.squares());
    let size = board.size();
    let mut is_taken = vec![false; size.area() as usize];
    board.hole_indices().iter().for_each(|&hole| is_taken[hole as usize] = true);
    let firsts = chosen[0].or(chosen[1]).map_or(0..size.area(), |square| square..square + 1);
    let mut regions: Vec<Vec<Index>> = Vec::new();
    for first in firsts {
        if std::mem::replace(&mut is_taken[first as usize], true) {
            continue;
        }
        let (mut region, mut next) = (vec![first], 0);
        while let Some(&from) = region.get(next) {
            let is_new = |&to: &Index| !std::mem::replace(&mut is_taken[to as usize], true);
            region.extend(size.neighbours(from).filter(is_new));
            next += 1;
            if next % 4096 == 1 {
                meter.spend(next.min(4096)).await;
            }
        }
        if region.len() as u32 >= goal.shortest()
            && (region.len() > 1 || regions.is_empty())
            && chosen.iter().flatten().all(|it| region.contains(it))
        {
            regions.push(region);
        }
    }
    regions.sort_by_key(|region| Reverse(region.len()));
    regions
}
