//! The squares whose steps are known, and what follows for the gaps between them.

use std::ops::Range;

use crate::effort::{BATCH, Meter, batches};
use crate::solver::cover::{Bits, Cover, Direction, Directions, OUT, OUTSIDE};
use crate::solver::grid::Cell;

/// A square and its step, counted from 0 at the start of the graph.
#[derive(Clone, Copy)]
pub struct PinnedCell {
    pub step: u32,
    pub cell: Cell,
}

/// Two pinned cells with no other between them. The last gap ends at [`OUTSIDE`].
#[derive(Clone, Copy)]
pub struct Gap {
    pub from: PinnedCell,
    pub to: PinnedCell,
}

impl Gap {
    pub fn moves(self) -> u32 {
        self.to.step - self.from.step
    }
}

/// A direction from a pinned cell into a gap, and the step of the square that it lands on.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: Cell,
    pub direction: Direction,
    pub step: u32,
}

/// One end of a gap, and the ways in which the gap can be entered from it.
#[derive(Clone, Copy)]
pub struct Tip {
    pub cell: Cell,
    pub directions: Directions,
    /// The step of the next square.
    pub step: u32,
    /// How many moves the gap has.
    pub moves: u32,
}

/// Moves from one pinned cell through squares that have no step yet.
#[derive(Clone)]
pub struct Distances {
    moves: Vec<u32>,
    reached: Vec<u32>,
}

const FAR: u32 = u32::MAX / 4;

impl Distances {
    pub async fn new(cover: &Cover) -> Self {
        Self { moves: cover.meter.filled(FAR, cover.graph.len()).await, reached: Vec::new() }
    }

    pub fn to(&self, cell: Cell) -> u32 {
        self.moves[cell]
    }

    /// The origin, and then the squares measured.
    pub fn reached(&self) -> &[u32] {
        &self.reached
    }

    /// Measures from `origin`, as far as `most` moves.
    pub async fn measure(
        &mut self,
        cover: &Cover,
        table: &StepAssignment,
        origin: Cell,
        most: u32,
    ) {
        let Self { moves, reached } = self;
        for cells in reached.chunks(BATCH) {
            cells.iter().for_each(|&cell| moves[cell as Cell] = FAR);
            cover.meter.spend(cells.len() / 4).await;
        }
        reached.clear();
        moves[origin] = 0;
        reached.push(origin as u32);
        if origin == OUTSIDE {
            let may_end = |&cell: &Cell| cover.graph.exits(cell) & 1 << OUT != 0;
            let add_ends = |cells: Range<Cell>| {
                for cell in cells.filter(may_end).filter(|&cell| !table.is_placed(cell)) {
                    moves[cell] = 1;
                    reached.push(cell as u32);
                }
            };
            cover.meter.pass(cover.graph.len(), add_ends).await;
        }
        let mut next = 0;
        loop {
            let widened =
                (next..next + BATCH).take_while(|&at| self.widen(cover, table, at, most)).count();
            next += widened;
            cover.meter.spend(2 * widened).await;
            if widened < BATCH {
                return;
            }
        }
    }

    /// Measures the neighbours of the square in this place of `reached`, if it is near enough.
    fn widen(&mut self, cover: &Cover, table: &StepAssignment, place: usize, most: u32) -> bool {
        let from = self.reached.get(place).map(|&from| from as Cell);
        let Some(from) = from.filter(|&from| self.moves[from] < most) else { return false };
        for direction in Bits(cover.graph.leaps(from)) {
            let to = cover.graph.land(from, direction);
            if self.moves[to] == FAR && !table.is_placed(to) {
                self.moves[to] = self.moves[from] + 1;
                self.reached.push(to as u32);
            }
        }
        true
    }
}

#[derive(Clone)]
pub struct StepAssignment {
    /// The cell of each step, or [`UNKNOWN`]. The last is [`OUTSIDE`].
    cells: Vec<u32>,
    /// The step of each cell, or [`UNKNOWN`].
    steps: Vec<u32>,
    /// The steps in the order that they were placed.
    placed: Vec<u32>,
}

const UNKNOWN: u32 = u32::MAX;

impl StepAssignment {
    /// `pins` have different steps and squares, and the start is not among them.
    pub async fn new(cover: &Cover, pins: &[PinnedCell]) -> Self {
        let graph = &cover.graph;
        let cells = cover.meter.filled(UNKNOWN, graph.count + 1).await;
        let steps = cover.meter.filled(UNKNOWN, graph.len()).await;
        let mut table = Self { cells, steps, placed: Vec::new() };
        table.place(0, graph.start);
        table.place(graph.count as u32, OUTSIDE);
        pins.iter().for_each(|pin| table.place(pin.step, pin.cell));
        table
    }

    fn place(&mut self, step: u32, cell: Cell) {
        self.cells[step as usize] = cell as u32;
        self.steps[cell] = step;
        self.placed.push(step);
    }

    /// Fixes the links between the squares of steps that follow one another, if it can.
    pub fn link_neighbours(&self, cover: &mut Cover) -> bool {
        self.placed.iter().all(|&step| self.link_to_next(cover, step))
    }

    fn link_to_next(&self, cover: &mut Cover, step: u32) -> bool {
        match self.cells[step as usize..] {
            [from, to, ..] if from != UNKNOWN && to != UNKNOWN => {
                let direction = cover.graph.direction_between(from as Cell, to as Cell);
                direction.is_some_and(|direction| cover.fix(from as Cell, direction))
            }
            _ => true,
        }
    }

    /// Places the square that a move lands on, and fixes its links to the steps on either side.
    pub fn make(&mut self, cover: &mut Cover, Move { from, direction, step }: Move) -> bool {
        let cell = cover.graph.land(from, direction);
        if self.is_placed(cell) {
            return false;
        }
        self.place(step, cell);
        self.link_to_next(cover, step - 1) && self.link_to_next(cover, step)
    }

    /// How many steps are placed: a moment that `undo` can return to.
    pub fn mark(&self) -> usize {
        self.placed.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for step in self.placed.drain(mark..) {
            self.steps[self.cells[step as usize] as Cell] = UNKNOWN;
            self.cells[step as usize] = UNKNOWN;
        }
    }

    /// The gaps that have squares to fill.
    pub async fn gaps(&self, meter: &Meter) -> Vec<Gap> {
        let mut gaps = Vec::new();
        let mut from = PinnedCell { step: 0, cell: self.cells[0] as Cell };
        for batch in batches(self.cells.len()) {
            meter.spend(batch.len() / 4).await;
            for step in batch.filter(|&step| self.cells[step] != UNKNOWN) {
                let to = PinnedCell { step: step as u32, cell: self.cells[step] as Cell };
                if to.step > from.step + 1 {
                    gaps.push(Gap { from, to });
                }
                from = to;
            }
        }
        gaps
    }

    /// The leaps from a pinned cell to unplaced squares that are at most `moves` from the gap's far end.
    pub fn directions_within(
        &self,
        cover: &Cover,
        from: Cell,
        far: &Distances,
        moves: u32,
    ) -> Directions {
        let mut directions = 0;
        for direction in Bits(cover.graph.leaps(from)) {
            let to = cover.graph.land(from, direction);
            directions |= Directions::from(!self.is_placed(to) && far.to(to) <= moves) << direction;
        }
        directions
    }

    pub fn is_placed(&self, cell: Cell) -> bool {
        self.steps[cell] != UNKNOWN
    }

    /// Whether a step has no square yet.
    pub fn is_open(&self, step: u32) -> bool {
        self.cells[step as usize] == UNKNOWN
    }

    /// Whether two cells are placed one step apart.
    pub fn are_neighbours(&self, one: Cell, other: Cell) -> bool {
        self.steps[one].abs_diff(self.steps[other]) == 1
    }
}
