//! A cover gives each square two links, and so is one path from the start plus some loops.
//! A cover without loops is a tour.

mod aim;
mod augment;
mod graph;
mod pieces;
mod propagate;
mod short_loops;
mod target;

use std::ops::Range;

use super::grid::Cell;
use crate::effort::{BATCH, Effort, Meter};
use crate::model::Index;
use crate::random::Random;
use graph::toggle;
pub(super) use graph::{Bits, Direction, Directions, Graph, OUT, OUTSIDE, Region, has_end_colour};
pub(super) use pieces::Pieces;
use target::Target;

#[derive(Clone)]
pub(super) struct Cover {
    /// Banned directions are taken out of its exits.
    pub graph: Graph,
    links: Vec<Directions>,
    /// The links that may not be given up.
    fixed: Vec<Directions>,
    /// The square linked to [`OUTSIDE`], or `OUTSIDE` while there is none.
    last: Cell,
    /// Includes every square of the end's colour that is short of links.
    short: Vec<u32>,
    /// Until the cover is first whole, the squares of the other colour that are short of links,
    /// in reading order.
    targets: Vec<Target>,
    /// How often one has been met that is short no more, since the last were cleared away.
    served_targets: usize,
    /// Bans and fixes, oldest first.
    trail: Vec<Decision>,
    /// Scratch space for [`Cover::repair`], zero between calls.
    came_by: Vec<u8>,
    reached: Vec<u32>,
    /// The cells of the latest augmenting path.
    flipped: Vec<u32>,
    pub random: Random,
    pub meter: Meter,
}

#[derive(Clone, Copy)]
struct Decision {
    cell: u32,
    direction: u8,
    is_ban: bool,
}

/// A moment that [`Cover::undo`] can return to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mark(usize);

impl Cover {
    /// Links the squares that follow one another in `draft` by a leap. The rest is for `repair`.
    pub async fn new(graph: Graph, draft: &[Index], seed: u64, meter: &Meter) -> Self {
        let cells = graph.len();
        let mut cover = Self {
            graph,
            links: vec![0; cells],
            fixed: vec![0; cells],
            last: OUTSIDE,
            short: Vec::new(),
            targets: Vec::new(),
            served_targets: 0,
            trail: Vec::new(),
            came_by: vec![0; cells],
            reached: Vec::new(),
            flipped: Vec::new(),
            random: Random::new(seed),
            meter: meter.clone(),
        };
        let mut from = cover.graph.start;
        let link = |batch: Range<usize>| {
            for place in batch {
                let to = draft.get(place + 1).map_or(OUTSIDE, |&index| cover.graph.cell(index));
                match cover.graph.direction_between(from, to) {
                    Some(direction) => cover.toggle_link(from, direction),
                    None => cover.short.extend([from as u32, to as u32]),
                }
                from = to;
            }
        };
        meter.pass(draft.len(), link).await;
        let others =
            cover.short.iter().map(|&cell| cell as Cell).filter(|&cell| !has_end_colour(cell));
        cover.targets = others.filter_map(|cell| Target::new(&cover.graph, cell)).collect();
        cover.targets.sort_unstable_by_key(|target| target.cell);
        cover.short.retain(|&cell| has_end_colour(cell as Cell));
        cover
    }

    pub fn fixed(&self, cell: Cell) -> Directions {
        self.fixed[cell]
    }

    /// The exits that are neither banned nor fixed.
    pub fn undecided(&self, cell: Cell) -> Directions {
        self.graph.exits(cell) & !self.fixed[cell]
    }

    pub fn links(&self, cell: Cell) -> Directions {
        self.links[cell]
    }

    fn is_short(&self, cell: Cell) -> bool {
        let links = self.links[cell];
        match cell {
            OUTSIDE => self.last == OUTSIDE,
            _ if cell == self.graph.start => links == 0,
            _ => links & links.wrapping_sub(1) == 0,
        }
    }

    /// The caller must leave every square as many links as it had.
    pub fn toggle_link(&mut self, cell: Cell, direction: Direction) {
        toggle(self.graph.land(cell, direction), &mut self.links, cell, direction);
        if direction == OUT {
            self.last = if self.last == cell { OUTSIDE } else { cell };
        }
    }

    /// Replaces all the links. Each is given once, from either of its squares.
    pub fn relink(&mut self, links: impl Iterator<Item = (Cell, Directions)>) {
        self.links.fill(0);
        self.last = OUTSIDE;
        for (cell, directions) in links {
            Bits(directions).for_each(|direction| self.toggle_link(cell, direction));
        }
    }

    fn unlink(&mut self, cell: Cell, direction: Direction) {
        self.toggle_link(cell, direction);
        let short = if has_end_colour(cell) { cell } else { self.graph.land(cell, direction) };
        self.short.push(short as u32);
    }

    /// One of `directions` at random.
    pub fn pick(&mut self, directions: Directions) -> Option<Direction> {
        Bits(directions).nth(self.random.below(directions.count_ones()) as usize)
    }

    /// Leaves a cell short of a link, unless all its links are fixed.
    fn make_room(&mut self, cell: Cell) -> bool {
        if self.is_short(cell) {
            return true;
        }
        let (cell, directions) =
            if cell == OUTSIDE { (self.last, 1 << OUT) } else { (cell, Directions::MAX) };
        let spare = self.pick(directions & self.links[cell] & !self.fixed[cell]);
        spare.map(|direction| self.unlink(cell, direction)).is_some()
    }

    /// Makes a direction a link for good, unless a ban or other fixed links forbid it.
    pub fn fix(&mut self, cell: Cell, direction: Direction) -> bool {
        let to = self.graph.land(cell, direction);
        if self.undecided(cell) & 1 << direction == 0 {
            return self.fixed[cell] & 1 << direction != 0;
        }
        if self.links[cell] & 1 << direction == 0 {
            if !(self.make_room(cell) && self.make_room(to)) {
                return false;
            }
            self.toggle_link(cell, direction);
        }
        toggle(to, &mut self.fixed, cell, direction);
        self.trail.push(Decision { cell: cell as u32, direction: direction as u8, is_ban: false });
        true
    }

    /// Rules a way out, unless it is fixed.
    pub fn ban(&mut self, cell: Cell, direction: Direction) -> bool {
        if self.undecided(cell) & 1 << direction == 0 {
            return self.fixed[cell] & 1 << direction == 0;
        }
        if self.links[cell] & 1 << direction != 0 {
            self.unlink(cell, direction);
        }
        self.graph.toggle_exit(cell, direction);
        self.trail.push(Decision { cell: cell as u32, direction: direction as u8, is_ban: true });
        true
    }

    pub fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    /// Lifts the bans and fixes made since `mark`. The links stay as they are.
    pub fn undo(&mut self, mark: Mark) {
        self.meter.add(self.trail.len().saturating_sub(mark.0) / 4);
        while self.trail.len() > mark.0
            && let Some(decision) = self.trail.pop()
        {
            let (cell, direction) = (decision.cell as Cell, Direction::from(decision.direction));
            if decision.is_ban {
                self.graph.toggle_exit(cell, direction);
            } else {
                toggle(self.graph.land(cell, direction), &mut self.fixed, cell, direction);
            }
        }
    }

    /// Moves a whole cover to one nearby that uses `direction`. If there is none, bans the direction.
    pub async fn force(&mut self, cell: Cell, direction: Direction) {
        let mark = self.mark();
        let is_possible = self.fix(cell, direction) && self.repair().await;
        self.undo(mark);
        if !is_possible {
            self.ban(cell, direction);
            self.repair().await;
        }
    }

    /// Forces in up to `times` random links, so that another tour comes out.
    pub async fn shuffle(&mut self, times: usize) {
        let enough = self.meter.spent() + 2000 * times as Effort;
        for _ in 0..times {
            let cell = self.random.below(self.graph.len() as u32) as Cell;
            let direction = self.pick(self.graph.exits(cell) & !self.links[cell]);
            if let Some(direction) = direction.filter(|_| self.meter.spent() < enough) {
                self.force(cell, direction).await;
            }
        }
    }

    /// Calls `visit` on `first` and the cells linked to it, up to the end or round the loop.
    async fn trace(&self, first: Cell, mut visit: impl FnMut(Cell)) {
        let mut cursor = Some((first, 0));
        while let Some((at, back)) = cursor {
            cursor = self.trace_batch(first, at, back, &mut visit);
            self.meter.spend(0).await;
        }
    }

    /// Goes on from `at` by its link other than `back`. Gives the same two, if there is more.
    fn trace_batch(
        &self,
        first: Cell,
        mut at: Cell,
        mut back: Directions,
        visit: &mut impl FnMut(Cell),
    ) -> Option<(Cell, Directions)> {
        for visited in 1..=BATCH {
            visit(at);
            (at, back) = self.follow_link(at, back);
            if at == first || at == OUTSIDE {
                self.meter.add(visited);
                return None;
            }
        }
        self.meter.add(BATCH);
        Some((at, back))
    }

    /// Where the link of `at` other than `back` leads, and the way back from there.
    #[inline]
    fn follow_link(&self, at: Cell, back: Directions) -> (Cell, Directions) {
        let direction = ((self.links[at] & !back).trailing_zeros() as Direction).min(OUT);
        (self.graph.land(at, direction), 1 << (direction ^ 4))
    }

    /// The cells of the path from the start.
    pub async fn path(&self) -> Vec<u32> {
        let mut path = Vec::with_capacity(self.graph.count + 1);
        self.trace(self.graph.start, |cell| path.push(cell as u32)).await;
        path
    }
}
