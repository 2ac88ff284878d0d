//! Completes a cover by shortest augmenting paths, a round of them at a time as Dinic's method does.
//!
//! A path leads from a *source*, an even cell that lacks a link, to a *sink*, an odd one that does.
//! It adds a link, removes the next, and so on.

use crate::effort::Meter;
use crate::random::Random;
use crate::solver::frame::{Edge, FramedCover, leaps, pick};
use crate::solver::grid::Cell;

const UNSEEN: u32 = u32::MAX;
/// Paths keep within this many rows and columns of the pattern's flaws for as long as they can.
const SEAM_WIDTH: usize = 2;
/// How many rounds in a row may add nothing.
const PATIENCE: u32 = 12;

/// A cell's parity is its colour.
#[inline(always)]
fn is_even(cell: Cell) -> bool {
    cell.is_multiple_of(2)
}

pub(super) struct Completion {
    /// The cells that lack links, or did when the round began.
    lacking: Vec<Cell>,
    /// How many lacking cells may be left: one, if it is to be the tour's end.
    spare: usize,
    /// Whether each cell may be used. Empty once all may.
    seams: Box<[bool]>,
    /// For each cell, the length of its shortest path to a sink.
    distances: Box<[u32]>,
    /// The cells that have a distance, nearest first.
    seen: Vec<u32>,
    sources: Vec<Cell>,
    has_gained: bool,
    idle_rounds: u32,
}

impl Completion {
    pub fn new(cover: &FramedCover, spare: usize) -> Self {
        let lacking: Vec<Cell> = cover.cells().filter(|&cell| cover.lacks(cell)).collect();
        let (cells, stride) = (cover.links.len(), cover.grid.stride());
        let mut seams = Vec::new();
        if lacking.len() < cells / 8 {
            seams = vec![false; cells];
            for &cell in &lacking {
                let corner = cell - SEAM_WIDTH * (stride + 1);
                for row in 0..=2 * SEAM_WIDTH {
                    seams[corner + row * stride..][..=2 * SEAM_WIDTH].fill(true);
                }
            }
        }
        Self {
            lacking,
            spare,
            seams: seams.into(),
            distances: vec![UNSEEN; cells].into(),
            seen: Vec::new(),
            sources: Vec::new(),
            has_gained: true,
            idle_rounds: 0,
        }
    }

    /// Says whether the cover is now complete. A failure proves nothing.
    pub async fn run(
        &mut self,
        cover: &mut FramedCover,
        random: &mut Random,
        meter: &Meter,
    ) -> bool {
        loop {
            self.measure(cover, meter).await;
            while let Some(source) = self.sources.pop() {
                self.augment(cover, source, random, meter).await;
            }
            meter.spend(1 + 4 * self.lacking.len()).await;
            if let Some(is_complete) = self.begin_round(cover, random) {
                return is_complete;
            }
        }
    }

    /// Breaks a link of a complete cover, to be mended by a path from one end to the *image* of the
    /// other. With its own images, that path goes once around the centre.
    pub fn twist(&mut self, cover: &mut FramedCover, link: Edge) {
        let (source, leap) = if is_even(link.0) { link } else { cover.reversed(link) };
        cover.toggle(link);
        self.forget_distances();
        self.seams = Box::default();
        self.lacking = [source, cover.grid.land(source, leap)]
            .into_iter()
            .flat_map(|end| std::iter::successors(Some(end), |&it| Some(cover.image(it))).take(4))
            .collect();
        self.add_sink(cover.image(cover.grid.land(source, leap)));
        self.sources.push(source);
        self.has_gained = true;
    }

    fn forget_distances(&mut self) {
        self.seen.drain(..).for_each(|cell| self.distances[cell as usize] = UNSEEN);
    }

    fn add_sink(&mut self, cell: Cell) {
        self.distances[cell] = 0;
        self.seen.push(cell as u32);
    }

    fn begin_round(&mut self, cover: &mut FramedCover, random: &mut Random) -> Option<bool> {
        self.forget_distances();
        self.lacking.retain(|&cell| cover.lacks(cell));
        self.lacking.sort_unstable();
        self.lacking.dedup();
        let is_linked = |&cell: &Cell| cover.links[cell] != 0;
        if self.lacking.len() <= self.spare && self.lacking.iter().all(is_linked) {
            return Some(true);
        }
        self.idle_rounds = if self.has_gained { 0 } else { self.idle_rounds + 1 };
        self.has_gained = false;
        if self.idle_rounds > PATIENCE {
            return Some(false);
        }
        // A symmetry that swaps the colours makes each orbit both source and sink, and a cell's own
        // image may hide the sinks that it needs. So an idle round gives each orbit one role.
        let roles = (self.idle_rounds > 0).then(|| random.next());
        if self.idle_rounds > if cover.copies == 1 { 0 } else { 3 } {
            self.seams = Box::default();
        }
        if self.idle_rounds > 1 {
            let cell = self.lacking[random.below(self.lacking.len() as u32) as usize];
            self.nudge(cover, cell, random);
        }
        for place in 0..self.lacking.len() {
            let cell = self.lacking[place];
            let is_source = |seed: u64| Random::new(seed ^ cover.orbit(cell) as u64).below(2) == 0;
            let has_two_roles = is_even(cover.image(cell)) != is_even(cell);
            let sits_out = has_two_roles && roles.is_some_and(|it| is_source(it) != is_even(cell));
            if sits_out || !cover.lacks(cell) {
                continue;
            }
            if is_even(cell) {
                self.sources.push(cell);
            } else {
                self.add_sink(cell);
            }
        }
        None
    }

    /// The leaps by which a path towards a sink can leave a cell, or arrive at it.
    #[inline(always)]
    fn steps(cover: &FramedCover, cell: Cell, leaving: bool) -> u8 {
        if is_even(cell) == leaving { cover.addable(cell) } else { cover.removable(cell) }
    }

    /// Searches breadth first from the sinks.
    async fn measure(&mut self, cover: &FramedCover, meter: &Meter) {
        let mut searched = 0;
        while let Some(cell) = self.seen.get(searched).map(|&cell| cell as Cell) {
            searched += 1;
            if searched % 64 == 1 {
                meter.spend(3 * 64).await;
            }
            for leap in leaps(Self::steps(cover, cell, false)) {
                let next = cover.grid.land(cell, leap);
                if self.distances[next] == UNSEEN && (self.seams.is_empty() || self.seams[next]) {
                    self.distances[next] = self.distances[cell] + 1;
                    self.seen.push(next as u32);
                }
            }
        }
    }

    /// Follows falling distances, depth first. No cell but a sink is used twice in a round.
    async fn augment(
        &mut self,
        cover: &mut FramedCover,
        source: Cell,
        random: &mut Random,
        meter: &Meter,
    ) {
        let mut path: Vec<Edge> = Vec::new();
        let mut cell = source;
        while cover.lacks(source) && self.distances[source] != UNSEEN {
            meter.spend(4).await;
            let is_nearer = |&leap: &usize| {
                let next = cover.grid.land(cell, leap);
                self.distances[next] < self.distances[cell]
                    && (self.distances[next] > 0
                        || cover.lacks(next) && cover.orbit(next) != cover.orbit(source))
            };
            let (steps, first) = (Self::steps(cover, cell, true), random.below(8));
            let mut options = leaps(steps.rotate_right(first)).map(|it| (it + first as usize) % 8);
            let Some(leap) = options.find(is_nearer) else {
                self.distances[cell] = UNSEEN;
                cell = path.pop().map_or(source, |(before, _)| before);
                continue;
            };
            path.push((cell, leap));
            cell = cover.grid.land(cell, leap);
            if self.distances[cell] == 0 {
                path.iter().for_each(|&(used, _)| self.distances[used] = UNSEEN);
                self.follow(cover, &path);
                break;
            }
        }
    }

    /// Changes the links along a path, for as long as the changes to their images allow.
    fn follow(&mut self, cover: &mut FramedCover, path: &[Edge]) {
        for pair in path.chunks(2) {
            let added = pair[0];
            if cover.add(added) {
                self.has_gained = true;
                return;
            }
            match pair.get(1) {
                Some(&removed) if !cover.has(added) && cover.has(removed) => {
                    cover.toggle(removed);
                    cover.add(added);
                }
                _ => return self.note_lacking(cover, added.0),
            }
        }
    }

    /// Moves a cell's lack one step at random.
    fn nudge(&mut self, cover: &mut FramedCover, cell: Cell, random: &mut Random) {
        let Some(leap) = pick(cover.addable(cell), random) else { return };
        let next = cover.grid.land(cell, leap);
        if let Some(dropped) = pick(cover.removable(next), random) {
            self.follow(cover, &[(cell, leap), (next, dropped)]);
            self.note_lacking(cover, cover.grid.land(next, dropped));
        }
    }

    fn note_lacking(&mut self, cover: &FramedCover, mut cell: Cell) {
        for _ in 0..cover.copies {
            self.lacking.push(cell);
            cell = cover.image(cell);
        }
    }
}
