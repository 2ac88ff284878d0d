//! Simulated annealing of a complete cover, with its number of pieces as part of the cost.
//!
//! With a symmetry, pieces are counted among orbits. A worm never changes how the copies of a
//! piece join up, so one piece is one tour.

use std::ops::Range;

use super::cost::{Measure, turns};
use super::pattern::Anchor;
use super::pieces::Pieces;
use super::schedule::{Heat, Schedule};
use super::steer::Steering;
use super::worm::{Worm, fraction};
use crate::effort::{Effort, Meter};
use crate::model::Index;
use crate::random::Random;
use crate::solver::frame::{Edge, Frame, FramedCover, leaps, pick};
use crate::solver::grid::Cell;

/// With more cells than this, a step takes about twice as long.
const MOST_CACHED: usize = 300_000;
/// How many times the heat changes in a schedule.
const LEVELS: u64 = 200;
/// How many rounds in a row may join nothing.
const PATIENCE: u32 = 24;
/// How many worms a round of joining starts on each piece, at first.
const WORMS_A_PIECE: usize = 64;

#[derive(Clone)]
pub(super) struct Annealer {
    worm: Worm,
    pieces: Pieces,
    random: Random,
    pub anchor: Option<Anchor>,
    /// The links of the cheapest cover so far that was one piece, and its cost.
    best: Box<[u8]>,
    best_cost: Option<i32>,
    /// The cells that may differ from `best`, unless there are too many to be worth listing.
    unsaved: Option<Vec<Cell>>,
}

impl Annealer {
    pub async fn new(cover: FramedCover, measure: Measure, random: Random, meter: &Meter) -> Self {
        let mut pieces = Pieces::new(cover.links.len());
        trace(&cover, meter, |cells, is_loop| pieces.add(cells, is_loop)).await;
        meter.spend(cover.links.len()).await;
        let worm = Worm::new(cover, measure);
        meter.spend(worm.cover.links.len()).await;
        let mut annealer = Self {
            worm,
            pieces,
            random,
            anchor: None,
            best: Box::default(),
            best_cost: None,
            unsaved: None,
        };
        annealer.save_if_best();
        annealer
    }

    /// Joins the pieces and meets the pins. Without pins, it gives the best tour that it has seen.
    pub async fn finish(mut self, frame: &Frame, meter: &Meter) -> Option<Vec<Index>> {
        self.anchor = None;
        let is_joined = self.join(meter).await;
        let Self { worm, best, best_cost, random, pieces, .. } = self;
        drop(pieces);
        if frame.pins.is_empty() {
            return best_cost.map(|_| worm.cover.path(&best, frame));
        }
        Steering::new(is_joined.then_some(worm)?, frame, random, meter).await.run(meter).await
    }

    /// About what the cover would cost if it were joined now.
    pub fn promise(&self) -> i32 {
        let joins = (self.pieces.count as i32 - 1) * self.worm.cover.copies as i32;
        self.worm.cost.total + 2 * joins
    }

    /// Runs one of the levels of a schedule.
    async fn hold(&mut self, heat: &Heat, effort: Effort, meter: &Meter) {
        let cover = &self.worm.cover;
        let is_start = |&cell: &Cell| turns(cover.links[cell]) && cover.orbit(cell) == cell;
        let starts: Vec<Cell> = cover.cells().filter(is_start).collect();
        meter.spend(cover.links.len() / 4).await;
        let end = meter.spent() + effort;
        while meter.spent() < end && !starts.is_empty() {
            let start = starts[self.random.below(starts.len() as u32) as usize];
            let effort = self.try_worm(start, heat);
            meter.spend(effort).await;
        }
    }

    /// Follows one part of a schedule, the whole of which is from 0 to 1 and takes about `effort`.
    pub async fn cool(
        &mut self,
        schedule: &Schedule,
        part: Range<f32>,
        effort: Effort,
        meter: &Meter,
    ) {
        let cells = self.worm.cover.links.len() as Effort;
        let levels = LEVELS.min(effort.div_ceil(8 * cells));
        let shares = (0..levels).map(|level| (level as f32 + 0.5) / levels as f32);
        for done in shares.filter(|done| part.contains(done)) {
            self.hold(&schedule.heat(done), effort / levels, meter).await;
        }
    }

    /// Joins the pieces into one, as cheaply as it can. It says whether that worked.
    async fn join(&mut self, meter: &Meter) -> bool {
        let (mut round, mut idle_rounds) = (0, 0);
        while self.pieces.count > 1 && idle_rounds < PATIENCE {
            let (before, cover) = (self.pieces.count, &self.worm.cover);
            let heat = Heat::joining(self.worm.cost.measure, round, idle_rounds);
            let worms = WORMS_A_PIECE.max(cover.links.len() / 64 / before as usize);
            let (mut starts, random) = (Vec::new(), &mut self.random);
            trace(cover, meter, |cells, _| {
                let is_turn = |&&cell: &&u32| turns(cover.links[cell as usize]);
                let corners: Vec<u32> = cells.iter().filter(is_turn).copied().collect();
                // A short loop across straight lines may have to be joined at any of its cells.
                let choice = if corners.is_empty() || idle_rounds > 8 { cells } else { &corners };
                let sample = (0..worms).map(|_| choice[random.below(choice.len() as u32) as usize]);
                starts.push((cells.len() as u32, sample.collect::<Vec<u32>>()));
            })
            .await;
            starts.sort_by_key(|&(size, _)| size);
            starts.pop();
            for (_, sample) in starts {
                let count = self.pieces.count;
                for start in sample {
                    if self.pieces.count < count || count == 1 {
                        break;
                    }
                    let effort = self.try_worm(start as Cell, &heat);
                    meter.spend(effort).await;
                }
            }
            round += 1;
            idle_rounds = if self.pieces.count < before { 0 } else { idle_rounds + 1 };
        }
        self.pieces.count == 1
    }

    /// Makes one move by the Metropolis rule, or none. It gives the effort that this took.
    fn try_worm(&mut self, start: Cell, heat: &Heat) -> usize {
        let (steps, rotations) = (self.worm.steps, self.pieces.effort);
        let (cost, count) = (self.worm.cost.total, self.pieces.count);
        let luck = fraction(&mut self.random);
        let allowance = heat.allowance(luck, if count > 1 { -1 } else { 0 });
        if let Some(leap) = pick(self.worm.cover.removable(start), &mut self.random)
            && self.worm.crawl((start, leap), allowance, &heat.gait, &mut self.random)
        {
            self.relink(true);
            let price = (self.worm.cost.total - cost) / self.worm.cover.copies as i32;
            let Worm { cover, changes, .. } = &self.worm;
            if heat.accepts(luck, price, self.pieces.count as i32 - count as i32)
                && self.anchor.as_mut().is_none_or(|anchor| anchor.admit(cover, changes))
            {
                self.note_changes();
                self.save_if_best();
            } else {
                self.relink(false);
                self.worm.undo();
            }
        }
        let effort = self.worm.effort_since(steps) + (self.pieces.effort - rotations) as usize;
        if self.worm.cover.links.len() > MOST_CACHED { 2 * effort } else { effort }
    }

    /// Tells the pieces of the worm's changes, or takes them back.
    fn relink(&mut self, forwards: bool) {
        let cover = &self.worm.cover;
        let ends = |&link: &Edge| (cover.orbit(link.0), cover.orbit(cover.reversed(link).0));
        let changes = self.worm.changes.iter();
        for (one, other) in changes.clone().filter(|&&it| cover.has(it) != forwards).map(ends) {
            self.pieces.cut(one, other);
        }
        for (one, other) in changes.filter(|&&it| cover.has(it) == forwards).map(ends) {
            self.pieces.link(one, other);
        }
    }

    fn note_changes(&mut self) {
        let cover = &self.worm.cover;
        if let Some(cells) = &mut self.unsaved {
            cells.extend(self.worm.changes.iter().flat_map(|&it| [it.0, cover.reversed(it).0]));
        }
        self.unsaved.take_if(|cells| cells.len() > cover.links.len() / 8);
    }

    fn save_if_best(&mut self) {
        let (cover, cost) = (&self.worm.cover, self.worm.cost.total);
        if self.pieces.count > 1 || self.best_cost.is_some_and(|best| best < cost) {
            return;
        }
        self.best_cost = Some(cost);
        let Some(cells) = &mut self.unsaved else {
            self.best.clone_from(&cover.links);
            self.unsaved = Some(Vec::new());
            return;
        };
        for mut cell in cells.drain(..) {
            for _ in 0..cover.copies {
                self.best[cell] = cover.links[cell];
                cell = cover.image(cell);
            }
        }
    }
}

/// Gives each piece of a complete cover: its orbits in order, and whether they make a loop.
async fn trace(cover: &FramedCover, meter: &Meter, mut visit: impl FnMut(&[u32], bool)) {
    let mut is_seen: Box<[bool]> = cover.wanted.iter().map(|&wanted| wanted == 0).collect();
    let mut cells = Vec::new();
    for (place, first) in cover.path_end.into_iter().chain(0..is_seen.len()).enumerate() {
        let mut next = Some(first).filter(|&it| !is_seen[it] && !is_seen[cover.orbit(it)]);
        while let Some(cell) = next {
            is_seen[cover.orbit(cell)] = true;
            cells.push(cover.orbit(cell) as u32);
            let mut linked = leaps(cover.links[cell]).map(|leap| cover.grid.land(cell, leap));
            next = linked.find(|&other| !is_seen[cover.orbit(other)]);
            if cells.len() % 1024 == 0 {
                meter.spend(2 * 1024).await;
            }
        }
        if !cells.is_empty() {
            visit(&cells, place > 0 || cover.path_end.is_none());
            meter.spend(2 * (cells.len() % 1024)).await;
            cells.clear();
        }
    }
}
