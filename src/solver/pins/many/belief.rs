//! Belief propagation over the squares of each step.
//!
//! Each step has a probability for each square that it could be on. A sweep weighs, gap by gap, all
//! the walks of the right length that never turn straight back (the forward-backward algorithm),
//! and a square weighs less the more the other steps claim it. What is already likely gets a bonus
//! that grows from sweep to sweep, until every step has settled on one square.
//!
//! It only adds, multiplies and divides, which give the same bits on every platform.

use std::array;
use std::ops::RangeInclusive;

use super::candidates::Candidates;
use super::schedule::Schedule;
use crate::effort::Meter;
use crate::random::Random;
use crate::solver::cover::Graph;
use crate::solver::grid::Cell;

/// Keeps a square that no other step claims from weighing infinitely much.
const SOFTNESS: f32 = 0.01;

/// How many sweeps a random weight lasts. Without these, steps stay torn between two squares.
const NOISE_SWEEPS: u32 = 10;

/// A weight for each of the eight leaps.
type ByLeap = [f32; 8];

/// One step on one square.
struct Belief {
    cell: u32,
    probability: f32,
    /// The odds that the rest of the gap gives it, whatever the other steps want of the square.
    claim: f32,
    noise: f32,
}

pub struct Beliefs<'a> {
    graph: &'a Graph,
    meter: &'a Meter,
    steps: Vec<Vec<Belief>>,
    /// For each cell, the sum of the claims on it.
    claims: Vec<f32>,
    /// For each cell of the step just weighed, the weight of the walks that may leave by each leap.
    leaving: Vec<ByLeap>,
    /// For each belief of the gap, its own weight and that of the walks that arrive by each leap.
    forward: Vec<(f32, ByLeap)>,
}

impl<'a> Beliefs<'a> {
    /// No step has any beliefs until it is renewed.
    pub fn new(graph: &'a Graph, meter: &'a Meter) -> Self {
        let steps = (0..graph.count).map(|_| Vec::new()).collect();
        let (claims, leaving) = (vec![0.0; graph.len()], vec![[0.0; 8]; graph.len()]);
        Self { graph, meter, steps, claims, leaving, forward: Vec::new() }
    }

    /// Forgets what was believed of these steps.
    pub async fn renew(&mut self, gap: RangeInclusive<usize>, candidates: &Candidates) {
        for step in gap {
            let belief = |&cell| Belief { cell, probability: 0.01, claim: 0.01, noise: 1.0 };
            self.steps[step] = candidates.cells[step].iter().map(belief).collect();
            self.meter.spend(1 + self.steps[step].len()).await;
        }
    }

    /// The likeliest cell of each step, if each has any left.
    pub fn likeliest_cells(&self) -> Option<Vec<Cell>> {
        self.steps.iter().map(|beliefs| likeliest(beliefs.iter())).collect()
    }

    /// One try. It gives the cells of the tour if the steps settle on one.
    pub async fn settle(
        &mut self,
        gaps: &[RangeInclusive<usize>],
        schedule: &Schedule,
        random: &mut Random,
    ) -> Option<Vec<u32>> {
        self.leaving.fill([0.0; 8]);
        self.forward.clear();
        for sweep in 0..schedule.sweeps {
            // Adding the claims afresh keeps rounding errors from piling up.
            self.claims.fill(0.0);
            for beliefs in &mut self.steps {
                beliefs.retain(|belief| belief.probability >= schedule.least);
                for belief in beliefs.iter_mut() {
                    self.claims[belief.cell as Cell] += belief.claim;
                    if sweep % NOISE_SWEEPS == 0 {
                        belief.noise = 1.0 + schedule.noise * random.below(1024) as f32 / 1024.0;
                    }
                }
                self.meter.spend(1 + beliefs.len() / 4).await;
            }
            let rise = (schedule.last_bonus - schedule.first_bonus) / schedule.sweeps as f32;
            for gap in gaps {
                self.weigh_forwards(gap.clone(), schedule.first_bonus + rise * sweep as f32)
                    .await?;
                self.weigh_backwards(gap.clone(), schedule.damping).await?;
            }
            if let Some(cells) = self.likeliest_tour() {
                return Some(cells);
            }
        }
        None
    }

    /// Like its twin, it fails if no walk across the gap is left.
    async fn weigh_forwards(&mut self, gap: RangeInclusive<usize>, bonus: f32) -> Option<()> {
        let mut scale = None;
        for step in gap.clone() {
            let mut total = 0.0;
            for belief in &self.steps[step] {
                let cell = belief.cell as Cell;
                let weight = belief.noise * (1.0 + bonus * belief.probability)
                    / rivals(&self.claims, belief);
                let arriving = self.arriving(cell, scale);
                self.leaving[cell] = leaving(&arriving, weight);
                total += sum(&self.leaving[cell]);
                self.forward.push((weight, arriving));
            }
            scale = Some(reciprocal(total)?);
            if step > *gap.start() {
                self.forget(step - 1);
            }
            self.meter.spend(1 + self.steps[step].len()).await;
        }
        self.forget(*gap.end());
        Some(())
    }

    /// Weighs the walks from the far end, and so updates the probabilities and the claims.
    async fn weigh_backwards(&mut self, gap: RangeInclusive<usize>, damping: f32) -> Option<()> {
        let mut scale = None;
        for step in gap.clone().rev() {
            let (mut total, mut through) = (0.0, 0.0);
            for place in (0..self.steps[step].len()).rev() {
                let (cell, (weight, before)) =
                    (self.steps[step][place].cell as Cell, self.forward.pop()?);
                let after = leaving(&self.arriving(cell, scale), weight);
                let walks = sum(&array::from_fn(|leap| before[leap] * after[leap]));
                (self.leaving[cell], self.steps[step][place].probability) = (after, walks);
                total += sum(&after);
                through += walks;
            }
            scale = Some(reciprocal(total)?);
            let share = reciprocal(through)?;
            for belief in &mut self.steps[step] {
                belief.probability *= share;
                let odds = belief.probability / (1.0 - belief.probability + SOFTNESS);
                let change = (1.0 - damping) * (odds * rivals(&self.claims, belief) - belief.claim);
                self.claims[belief.cell as Cell] += change;
                belief.claim += change;
            }
            if step < *gap.end() {
                self.forget(step + 1);
            }
            self.meter.spend(1 + self.steps[step].len()).await;
        }
        self.forget(*gap.start());
        Some(())
    }

    /// The weight of the walks that come from the step just weighed, by the leap back to it. With no
    /// `scale` there is no such step, and the walks begin here.
    fn arriving(&self, cell: Cell, scale: Option<f32>) -> ByLeap {
        let Some(scale) = scale else { return [1.0; 8] };
        let leaps = self.graph.leaps(cell);
        array::from_fn(|leap| {
            let is_exit = f32::from(leaps >> leap & 1);
            self.leaving[self.graph.land(cell, leap)][leap ^ 4] * is_exit * scale
        })
    }

    fn forget(&mut self, step: usize) {
        self.steps[step].iter().for_each(|belief| self.leaving[belief.cell as Cell] = [0.0; 8]);
    }

    /// Goes from the start to the likeliest free square each time, if that never fails.
    fn likeliest_tour(&self) -> Option<Vec<u32>> {
        let (mut cells, mut is_taken) =
            (vec![self.graph.start as u32], vec![false; self.graph.len()]);
        for beliefs in &self.steps[1..] {
            let from = cells[cells.len() - 1] as Cell;
            let is_exit =
                |to: Cell| !is_taken[to] && self.graph.direction_between(from, to).is_some();
            self.meter.add(beliefs.len() / 2);
            let next = likeliest(beliefs.iter().filter(|belief| is_exit(belief.cell as Cell)))?;
            is_taken[next] = true;
            cells.push(next as u32);
        }
        Some(cells)
    }
}

fn likeliest<'a>(beliefs: impl Iterator<Item = &'a Belief>) -> Option<Cell> {
    let best = beliefs.max_by(|one, other| one.probability.total_cmp(&other.probability));
    best.map(|belief| belief.cell as Cell)
}

/// How much the other steps claim a belief's square.
fn rivals(claims: &[f32], belief: &Belief) -> f32 {
    (claims[belief.cell as Cell] - belief.claim).max(0.0) + SOFTNESS
}

/// A walk may leave by any leap but the one back. Adding the other seven loses no small weight, as
/// taking one from the sum of all would.
fn leaving(arriving: &ByLeap, weight: f32) -> ByLeap {
    let pairs: ByLeap = array::from_fn(|leap| arriving[leap] + arriving[leap ^ 4]);
    let fours: ByLeap = array::from_fn(|leap| pairs[leap] + pairs[leap ^ 2]);
    array::from_fn(|leap| (arriving[leap ^ 4] + pairs[leap ^ 2] + fours[leap ^ 1]) * weight)
}

fn sum(weights: &ByLeap) -> f32 {
    let [a, b, c, d]: [f32; 4] = array::from_fn(|leap| weights[leap] + weights[leap + 4]);
    (a + c) + (b + d)
}

fn reciprocal(total: f32) -> Option<f32> {
    Some(1.0 / total).filter(|reciprocal| reciprocal.is_normal())
}
