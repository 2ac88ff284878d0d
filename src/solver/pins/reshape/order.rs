//! The steps of a tour that is being rearranged, at a cost that does not grow with the board.

use std::ops::Range;

use crate::solver::cover::{Cover, OUTSIDE};
use crate::solver::grid::Cell;

/// The steps from the first to the second, which runs backwards if the second is the lesser.
pub type Stretch = (u32, u32);

/// The tour as runs of an earlier one, in which a cell's position is called its *place*.
pub struct Order {
    /// The cell in each place. The last is [`OUTSIDE`].
    cells: Vec<u32>,
    places: Vec<u32>,
    /// By step.
    runs: Vec<Run>,
    /// The lowest place of each run and its number, by place.
    lowest: Vec<(u32, u32)>,
    /// Where each number's run is in `runs`.
    positions: Vec<u32>,
    spare: Vec<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    number: u32,
    /// Its first step, and the place of that.
    step: u32,
    place: u32,
    is_backwards: bool,
}

impl Run {
    fn place_of(self, step: u32) -> u32 {
        if self.is_backwards {
            self.place - (step - self.step)
        } else {
            self.place + step - self.step
        }
    }
}

impl Order {
    /// The order of a cover that is a tour.
    pub async fn of(cover: &Cover) -> Self {
        let mut cells = cover.path().await;
        cells.push(OUTSIDE as u32);
        let mut places = vec![0; cover.graph.len()];
        let number =
            |batch: Range<usize>| batch.for_each(|at| places[cells[at] as Cell] = at as u32);
        cover.meter.pass(cells.len(), number).await;
        let runs = vec![Run { number: 0, step: 0, place: 0, is_backwards: false }];
        Self { cells, places, runs, lowest: vec![(0, 0)], positions: vec![0], spare: Vec::new() }
    }

    /// Starts afresh from the cover, with one run.
    pub async fn renew(&mut self, cover: &Cover) {
        // The old tables go first, to keep the peak of memory down.
        (self.cells, self.places) = Default::default();
        *self = Self::of(cover).await;
    }

    /// The step of [`OUTSIDE`].
    pub fn end(&self) -> u32 {
        self.cells.len() as u32 - 1
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub fn step(&self, cell: Cell) -> u32 {
        let place = self.places[cell];
        let (_, number) = self.lowest[self.lowest.partition_point(|it| it.0 <= place) - 1];
        let run = self.runs[self.positions[number as usize] as usize];
        run.step + run.place.abs_diff(place)
    }

    pub fn cell(&self, step: u32) -> Cell {
        self.cells[self.runs[self.position(step)].place_of(step) as usize] as Cell
    }

    fn position(&self, step: u32) -> usize {
        self.runs.partition_point(|run| run.step <= step) - 1
    }

    /// Makes the tour these stretches of itself, which have every step once.
    pub fn rearrange(&mut self, stretches: &[Stretch]) {
        stretches.iter().for_each(|&(from, to)| self.split_before(from.min(to)));
        let (mut runs, mut step) = (std::mem::take(&mut self.spare), 0);
        for &(from, to) in stretches {
            let span = self.position(from.min(to))..self.position(from.max(to)) + 1;
            if from <= to {
                let moved = |run: &Run| Run { step: run.step - from + step, ..*run };
                runs.extend(self.runs[span].iter().map(moved));
            } else {
                let mut last = from;
                runs.extend(self.runs[span].iter().rev().map(|run| {
                    let (step, place) = (step + from - last, run.place_of(last));
                    last = run.step.wrapping_sub(1);
                    Run { step, place, is_backwards: !run.is_backwards, ..*run }
                }));
            }
            step += from.abs_diff(to) + 1;
        }
        for (position, run) in (0..).zip(&runs) {
            self.positions[run.number as usize] = position;
        }
        self.spare = std::mem::replace(&mut self.runs, runs);
        self.spare.clear();
    }

    /// Begins a run at `step`. It leaves `positions` out of date.
    fn split_before(&mut self, step: u32) {
        let position = self.position(step);
        let old = self.runs[position];
        if old.step == step {
            return;
        }
        let new = Run { number: self.runs.len() as u32, step, place: old.place_of(step), ..old };
        let entry = self.lowest.partition_point(|it| it.0 <= new.place);
        if old.is_backwards {
            self.lowest[entry - 1].1 = new.number;
            self.lowest.insert(entry, (new.place + 1, old.number));
        } else {
            self.lowest.insert(entry, (new.place, new.number));
        }
        self.runs.insert(position + 1, new);
        self.positions.push(0);
    }
}
