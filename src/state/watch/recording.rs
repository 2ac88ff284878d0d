//! A search together with its past: how deep it has been, and how to get back to any step.

use crate::textbook::Search;

/// On a larger board, the times of the placements would take too much memory.
pub(super) const MOST_SQUARES_TIMED: u32 = 250_000;
/// Each column of the chart, and each gap between copies, is this part of all that came before.
const GROWTH: u64 = 64;
/// The least gap between copies of the search, in steps for each square that a copy holds.
const STEPS_A_COPIED_SQUARE: u64 = 1_000;

/// A run of placements, and the depths at which they landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column {
    pub first_placement: u64,
    /// How many steps are made with that placement.
    pub step: u64,
    pub shallowest: u32,
    pub deepest: u32,
}

pub(crate) struct Recording {
    pub search: Search,
    /// As far as the search has ever gone.
    pub columns: Vec<Column>,
    stops_at_dead_end: bool,
    furthest_step: u64,
    next_column: u64,
    /// By depth and leap, the last placement that made that move. A path that begins a tour is
    /// never taken back, so the times of its moves, and of any move from its end, stay true.
    placed_at: Vec<[u64; 8]>,
    /// The search as it stood at steps that depend on the board alone, so a race's two agree.
    copies: Vec<Search>,
}

impl Recording {
    pub(super) fn new(search: Search, stops_at_dead_end: bool) -> Self {
        let squares = search.problem().board().square_count();
        let is_timed = search.problem().size().area() <= MOST_SQUARES_TIMED;
        let mut recording = Self {
            search,
            columns: Vec::new(),
            stops_at_dead_end,
            furthest_step: 0,
            next_column: 0,
            placed_at: vec![[0; 8]; if is_timed { squares as usize } else { 0 }],
            copies: Vec::new(),
        };
        recording.begin_column();
        recording
    }

    pub fn steps(&self) -> u64 {
        self.search.steps_made()
    }

    /// Whether it has stopped at its first dead end, as it was told to.
    pub fn has_given_up(&self) -> bool {
        self.stops_at_dead_end && self.search.is_stuck() && !self.search.is_exhausted()
    }

    pub(super) fn is_over(&self) -> bool {
        self.search.has_tour() || self.search.is_exhausted() || self.has_given_up()
    }

    /// The column that holds a placement.
    pub fn column_of(&self, placement: u64) -> usize {
        self.columns.partition_point(|column| column.first_placement <= placement).max(1) - 1
    }

    /// The placement that made each step of the path. See [`Self::placed_at`] for which are true.
    pub(super) fn times(&self) -> Vec<u64> {
        let moves = self.placed_at.iter().zip(self.search.leaps());
        std::iter::once(1).chain(moves.map(|(times, &leap)| times[usize::from(leap)])).collect()
    }

    /// Goes on until `goal` steps are made, or the search is over.
    pub(super) fn advance_to(&mut self, goal: u64) {
        self.search.step_forward(goal.min(self.furthest_step).saturating_sub(self.steps()));
        while self.steps() < goal && !self.is_over() {
            let next_copy = self.next_copy();
            self.explore(goal.min(next_copy) - self.steps());
            self.furthest_step = self.steps();
            if self.furthest_step == next_copy {
                self.copies.push(self.search.clone());
            }
        }
    }

    /// The last step, up to `goal`, to which [`Self::jump_to`] goes at once.
    pub(super) fn copy_before(&self, goal: u64) -> u64 {
        self.copies.iter().map(Search::steps_made).rfind(|&step| step <= goal).unwrap_or(0)
    }

    pub(super) fn jump_to(&mut self, goal: u64) {
        let copy = self.copies.iter().rfind(|copy| copy.steps_made() <= goal);
        if !(self.copy_before(goal)..=goal).contains(&self.steps()) {
            match copy {
                Some(copy) => self.search = copy.clone(),
                None => self.search.rewind(),
            }
        }
        self.advance_to(goal);
    }

    fn next_copy(&self) -> u64 {
        let last = self.copies.last().map_or(0, Search::steps_made);
        let least = STEPS_A_COPIED_SQUARE * u64::from(self.search.problem().size().area());
        last + least.max(last / GROWTH)
    }

    /// Takes steps that were never taken before, and notes them.
    fn explore(&mut self, steps: u64) {
        for _ in 0..steps {
            let backtracks = self.search.backtracks();
            if self.stops_at_dead_end && self.search.is_stuck() || !self.search.step() {
                return;
            }
            if self.search.backtracks() != backtracks {
                continue;
            }
            let (placement, leaps) = (self.search.placements(), self.search.leaps());
            let (last, depth) = (leaps.len() - 1, leaps.len() as u32 + 1);
            if let Some(times) = self.placed_at.get_mut(last) {
                times[usize::from(leaps[last] & 7)] = placement;
            }
            match self.columns.last_mut() {
                Some(column) if placement < self.next_column => {
                    column.shallowest = column.shallowest.min(depth);
                    column.deepest = column.deepest.max(depth);
                }
                _ => self.begin_column(),
            }
        }
    }

    fn begin_column(&mut self) {
        let (first_placement, depth) = (self.search.placements(), self.search.path().len() as u32);
        let step = self.steps();
        self.columns.push(Column { first_placement, step, shallowest: depth, deepest: depth });
        let squares = u64::from(self.search.problem().board().square_count());
        self.next_column = first_placement + ((first_placement + squares) / GROWTH).max(1);
    }
}
