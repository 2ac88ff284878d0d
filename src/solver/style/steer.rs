//! Changes a tour by worms until each pinned square is at its step.
//!
//! The pins cut a tour into gaps. First they must come in the right order, and then each gap must
//! have its length. A worm cuts the tour in a few places, so what it does to the pins follows from
//! the stretches between the cuts, without a pass over the board.

use super::cost::Measure;
use super::schedule::Schedule;
use super::worm::{Gait, Worm, fraction};
use crate::effort::{Activity, Effort, Meter};
use crate::model::Index;
use crate::random::Random;
use crate::solver::frame::{Edge, Frame, leaps, pick};
use crate::solver::grid::Cell;

/// How many worms in a row may gain nothing: so many, and so many for each square up to a limit.
const PATIENCE: usize = 4_000;
const PATIENCE_A_SQUARE: usize = 20;
const MOST_PATIENCE: usize = 1_000_000;
/// What a worm may cost after a gain, and when the patience is at its end.
const ALLOWANCES: (usize, usize) = (4, 24);
/// Where there is a score to keep low, the best of at least this many worms is taken.
const LEAST_CHOICE: usize = 200;

pub(super) struct Steering {
    /// Its cover is one tour.
    worm: Worm,
    random: Random,
    closed: bool,
    /// Each pinned cell, with the place that it should have. The first is the start, at place 0.
    pins: Vec<(Cell, u32)>,
    /// The tour, and the place of each cell in it. A loop may be numbered either way round.
    cells: Vec<u32>,
    places: Box<[u32]>,
    /// The last place of each stretch that the worm leaves whole.
    cuts: Vec<u32>,
    /// The places at the ends of the worm's new links.
    joins: Vec<(u32, u32)>,
    /// For each stretch, the place at which the new tour enters it, and the place that this gets.
    entries: Vec<(u32, u32)>,
}

impl Steering {
    pub async fn new(worm: Worm, frame: &Frame, random: Random, meter: &Meter) -> Self {
        let grid = worm.cover.grid;
        let pins =
            frame.pins.iter().map(|pin| (grid.cell(grid.size.index(pin.square())), pin.step() - 1));
        let mut steering = Self {
            worm,
            random,
            closed: frame.closed,
            pins: pins.collect(),
            cells: vec![0; frame.board.square_count() as usize],
            places: vec![0; grid.len()].into(),
            cuts: Vec::new(),
            joins: Vec::new(),
            entries: Vec::new(),
        };
        steering.number(meter).await;
        steering
    }

    /// A tour that meets the pins. A failure proves nothing.
    pub async fn run(mut self, meter: &Meter) -> Option<Vec<Index>> {
        meter.report(Activity::Mending);
        let (squares, has_score) = (self.cells.len(), self.worm.cost.measure != Measure::Nothing);
        let patience = PATIENCE + MOST_PATIENCE.min(PATIENCE_A_SQUARE * squares);
        let gait = if has_score { Gait::new(0.2, 30) } else { Gait::new(1.0, 6) };
        // Numbering the tour anew takes about as long as this many worms.
        let choice = (1 + squares / 64).max(if has_score { LEAST_CHOICE } else { 0 });
        let (mut error, mut idle) = (self.error(), 0);
        while error > 0 {
            if idle > patience {
                return None;
            }
            let allowance = ALLOWANCES.0 + (ALLOWANCES.1 - ALLOWANCES.0) * idle / patience;
            // A change that gains nothing may still open a way, but must be cheap.
            let mut best = ((error, 1 + 4 * idle as i32 / patience as i32), Vec::<Edge>::new());
            for _ in 0..choice {
                let outcome = self.try_worm(allowance as i32, &gait, meter);
                if let Some(outcome) = outcome.filter(|&outcome| outcome < best.0) {
                    best = (outcome, self.worm.changes.clone());
                }
                self.worm.undo();
                meter.spend(0).await;
            }
            let ((new_error, _), changes) = best;
            (error, idle) = (new_error, if new_error < error { 0 } else { idle + choice });
            if !changes.is_empty() {
                changes.iter().for_each(|&edge| self.worm.cost.toggle(&mut self.worm.cover, edge));
                self.number(meter).await;
            }
        }
        Some(self.into_path())
    }

    /// Anneals a tour that meets the pins, by only the worms that leave them met.
    pub async fn smooth(mut self, effort: Effort, meter: &Meter) -> Vec<Index> {
        const LEVELS: Effort = 50;
        let schedule = Schedule::new(self.worm.cost.measure);
        for level in 0..LEVELS {
            let heat = schedule.heat(level as f32 / LEVELS as f32);
            let end = meter.spent() + effort / LEVELS;
            while meter.spent() < end {
                let allowance = heat.allowance(fraction(&mut self.random), 0);
                match self.try_worm(allowance, &heat.gait, meter) {
                    Some((0, _)) => self.number(meter).await,
                    _ => self.worm.undo(),
                }
                meter.spend(0).await;
            }
        }
        self.into_path()
    }

    /// Makes a move, and gives its error and price if it leaves one tour. It may then be undone.
    fn try_worm(&mut self, allowance: i32, gait: &Gait, meter: &Meter) -> Option<(u64, i32)> {
        let (cell, steps, cost) = (self.some_cell(), self.worm.steps, self.worm.cost.total);
        self.worm.changes.clear();
        let is_made = pick(self.worm.cover.removable(cell), &mut self.random)
            .is_some_and(|leap| self.worm.crawl((cell, leap), allowance, gait, &mut self.random));
        let copies = self.worm.cover.copies;
        meter.add(self.worm.effort_since(steps) + 4 * copies * self.worm.changes.len());
        (is_made && self.follow_stretches()).then(|| {
            meter.add(4 * self.pins.len());
            let error = self.error_of(|place| {
                let (entry, new) = self.entries[self.cuts.partition_point(|&cut| cut < place)];
                new + place.abs_diff(entry)
            });
            (error, (self.worm.cost.total - cost) / copies as i32)
        })
    }

    /// As often as not it is near a pinned square along the tour, at any scale.
    fn some_cell(&mut self) -> Cell {
        let (count, random) = (self.cells.len() as u32, &mut self.random);
        let place = match self.pins.get(random.below(2 * self.pins.len() as u32) as usize) {
            None => random.below(count),
            Some(&(cell, _)) => {
                let reach = count >> random.below(count.ilog2());
                (self.places[cell] + count - reach + random.below(2 * reach)) % count
            }
        };
        self.cells[place as usize] as Cell
    }

    /// Finds the order of the stretches after the worm's move, and says whether they are one tour.
    fn follow_stretches(&mut self) -> bool {
        let (cover, last) = (&self.worm.cover, self.cells.len() as u32 - 1);
        self.cuts.clear();
        self.joins.clear();
        for mut edge in self.worm.changes.iter().copied() {
            for _ in 0..cover.copies {
                let (one, other) = (self.places[edge.0], self.places[cover.reversed(edge).0]);
                if cover.has(edge) {
                    self.joins.push((one, other));
                } else {
                    self.cuts.push(if one.abs_diff(other) == 1 { one.min(other) } else { last });
                }
                edge = cover.edge_image(edge);
            }
        }
        if !self.cuts.contains(&last) {
            self.cuts.push(last);
            self.joins.extend(self.closed.then_some((last, 0)));
        }
        self.cuts.sort_unstable();
        self.entries.resize(self.cuts.len(), (0, 0));
        let (mut entry, mut length) = (0, 0);
        while entry > 0 || length == 0 {
            let stretch = self.cuts.partition_point(|&cut| cut < entry);
            let first = stretch.checked_sub(1).map_or(0, |before| self.cuts[before] + 1);
            let exit = first + self.cuts[stretch] - entry;
            self.entries[stretch] = (entry, length);
            length += entry.abs_diff(exit) + 1;
            let onward = self.joins.iter().position(|&(one, other)| one == exit || other == exit);
            entry = onward.map(|it| self.joins.swap_remove(it)).map_or(0, |it| it.0 + it.1 - exit);
        }
        length == last + 1
    }

    fn error(&self) -> u64 {
        self.error_of(|place| place)
    }

    /// How far the pins are from their places once those are `moved`, the better way round.
    fn error_of(&self, moved: impl Fn(u32) -> u32) -> u64 {
        let count = self.cells.len() as u32;
        // For each way round: how long the gaps are in all, and how far from their lengths.
        let (mut sums, mut after) = ([(0, 0); 2], (0, count));
        for &(cell, wanted) in self.pins.iter().rev() {
            let place = moved(self.places[cell]);
            let forwards = (after.0 + count - place - 1) % count + 1;
            for (sum, length) in sums.iter_mut().zip([forwards, count - forwards]) {
                sum.0 += u64::from(length);
                sum.1 += u64::from(length.abs_diff(after.1 - wanted));
            }
            after = (place, wanted);
        }
        // Pins that are out of order take more than one lap, which outweighs any lengths.
        let error = |(total, misses)| if total == u64::from(count) { misses } else { 2 * total };
        if self.closed { error(sums[0]).min(error(sums[1])) } else { error(sums[0]) }
    }

    async fn number(&mut self, meter: &Meter) {
        let (cover, mut cell, mut behind) = (&self.worm.cover, self.pins[0].0, 0);
        let pass = meter.pass(self.cells.len(), |batch| {
            for place in batch {
                (self.cells[place], self.places[cell]) = (cell as u32, place as u32);
                let leap = leaps(cover.links[cell] & !behind).next().unwrap_or(0);
                (cell, behind) = (cover.grid.land(cell, leap), 1 << (leap ^ 4));
            }
        });
        pass.await;
    }

    fn into_path(mut self) -> Vec<Index> {
        if self.pins.iter().any(|&(cell, place)| self.places[cell] != place) {
            self.cells[1..].reverse();
        }
        let grid = self.worm.cover.grid;
        for cell in &mut self.cells {
            let (row, column) = grid.row_and_column(*cell as Cell);
            *cell = grid.size.index_at(row, column);
        }
        self.cells
    }
}
