//! The search that tries every possibility, and so can prove that there is no tour.

mod steps;
mod strip;

use crate::effort::batches;
use crate::solver::cover::{Bits, Cover, Direction, Mark, Pieces, Region};
use crate::solver::grid::Cell;
use crate::solver::pins::{Move, Tip};
pub(super) use steps::{AnySteps, PinnedSteps, Steps};
pub(super) use strip::{is_strip, search_strip};

/// The cells of a tour that fits the steps. If there is none, the cells at which choices failed.
pub(super) async fn search(cover: Cover, steps: impl Steps) -> Result<Vec<u32>, Region> {
    let (failures, branches) = (vec![0; cover.graph.len()], Vec::new());
    ExactSearch { cover, steps, branches, failures, dead_ends: 0, restart_at: 16, is_alive: true }
        .run()
        .await
}

/// A depth-first search over links. It starts afresh after ever more dead ends, and then decides
/// first where it failed most, so that a local obstacle is not met again under every other choice.
struct ExactSearch<S> {
    cover: Cover,
    steps: S,
    branches: Vec<Branch>,
    /// For each cell, how often a choice there has failed at once.
    failures: Vec<u32>,
    dead_ends: u64,
    restart_at: u64,
    /// Whether the last choice could be made at all.
    is_alive: bool,
}

/// Choices that between them leave out no tour.
struct Branch {
    cell: Cell,
    /// The next to try is last.
    untried: Vec<Choice>,
    cover_mark: Mark,
    steps_mark: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Fix(Direction),
    Ban(Direction),
    /// Takes a direction to the square of this step.
    Step(Direction, u32),
}

impl<S: Steps> ExactSearch<S> {
    async fn run(mut self) -> Result<Vec<u32>, Region> {
        loop {
            if self.is_alive && self.deduce().await {
                let Some((cell, untried)) = self.choices().await else {
                    return Ok(self.cover.path().await);
                };
                self.branches.push(Branch {
                    cell,
                    untried,
                    cover_mark: self.cover.mark(),
                    steps_mark: self.steps.mark(),
                });
            } else if !self.retreat() {
                let Cover { graph, meter, .. } = &self.cover;
                return Err(graph.region(meter, |cell| self.failures[cell] > 0).await);
            }
            self.is_alive = self.choose();
            self.cover.meter.spend(4).await;
        }
    }

    /// Where to branch and how, unless the cover has become a tour.
    async fn choices(&mut self) -> Option<(Cell, Vec<Choice>)> {
        if self.steps.tips().is_some() {
            return Some(self.choices_of_step());
        }
        let pieces = self.cover.join().await;
        if pieces.count == 1 { None } else { Some(self.choices_of_link(&pieces).await) }
    }

    /// Draws the consequences of the choices so far, and says whether a tour may remain.
    async fn deduce(&mut self) -> bool {
        self.cover.propagate().await
            && self.steps.deduce(&mut self.cover).await
            && self.cover.graph.cut_off(&self.cover.meter).await.is_none()
    }

    /// Goes back to the last branch with a choice left, if there is one, or else to the beginning.
    fn retreat(&mut self) -> bool {
        if let Some(branch) = self.branches.last() {
            self.failures[branch.cell] = self.failures[branch.cell].saturating_add(1);
        }
        while self.branches.pop_if(|branch| branch.untried.is_empty()).is_some() {}
        self.dead_ends += 1;
        let restarts = self.dead_ends >= self.restart_at;
        let Some(branch) = (if restarts { self.branches.first() } else { self.branches.last() })
        else {
            return false;
        };
        self.cover.undo(branch.cover_mark);
        self.steps.undo(branch.steps_mark);
        if restarts {
            self.restart_at += self.restart_at / 4 + 16;
            self.branches.clear();
        }
        true
    }

    /// Makes the next choice of the last branch, and says whether it could.
    fn choose(&mut self) -> bool {
        let Some(branch) = self.branches.last_mut() else { return true };
        let from = branch.cell;
        match branch.untried.pop() {
            Some(Choice::Fix(direction)) => self.cover.fix(from, direction),
            Some(Choice::Ban(direction)) => self.cover.ban(from, direction),
            Some(Choice::Step(direction, step)) => {
                self.steps.make(&mut self.cover, Move { from, direction, step })
            }
            None => false,
        }
    }

    /// Lower for a cell with fewer choices and more failures.
    fn ease(&self, cell: Cell, choices: u32) -> u64 {
        (u64::from(choices) << 24) / (u64::from(self.failures[cell]) + 1)
    }

    /// To use or not to use one way out of a loop.
    async fn choices_of_link(&mut self, pieces: &Pieces) -> (Cell, Vec<Choice>) {
        let mut best = ((u64::MAX, 0, 0), 0, 0);
        for batch in batches(self.cover.graph.len()) {
            self.cover.meter.spend(batch.len() / 2).await;
            for cell in batch {
                let (undecided, directions_out) =
                    (self.cover.undecided(cell), pieces.directions_out(&self.cover, cell));
                let directions = if directions_out == 0 && self.failures[cell] > 0 {
                    undecided
                } else {
                    directions_out
                };
                if directions != 0 {
                    let ease = self.ease(cell, undecided.count_ones());
                    let rank = (ease, pieces.size_at(cell), self.cover.random.below(1 << 16));
                    best = best.min((rank, cell, directions));
                }
            }
        }
        let (_, cell, directions) = best;
        let direction = self.cover.pick(directions);
        (
            cell,
            direction.map_or(Vec::new(), |direction| {
                vec![Choice::Ban(direction), Choice::Fix(direction)]
            }),
        )
    }

    /// The next squares from the most constrained end of a gap, those with fewest exits first.
    fn choices_of_step(&mut self) -> (Cell, Vec<Choice>) {
        let tips = self.steps.tips().unwrap_or_default();
        let rank = |tip: &&Tip| {
            self.ease(tip.cell, tip.directions.count_ones()) * u64::from(tip.moves.min(1 << 20))
        };
        let Some(&Tip { cell, directions, step, .. }) = tips.iter().min_by_key(rank) else {
            return (0, Vec::new());
        };
        let mut ranked: Vec<u32> = Vec::new();
        for direction in Bits(directions) {
            let exits = self.cover.graph.leaps(self.cover.graph.land(cell, direction)).count_ones();
            ranked.push((16 * exits + self.cover.random.below(24)) << 3 | direction as u32);
        }
        ranked.sort_unstable();
        (cell, ranked.iter().rev().map(|&rank| Choice::Step(rank as Direction & 7, step)).collect())
    }
}
