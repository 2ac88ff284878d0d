//! The squares that a path must cover, and the leaps between them.

use std::collections::VecDeque;
use std::ops::Range;

use crate::effort::{BATCH, Meter, batches};
use crate::model::{Index, Reason, Size, Square};
use crate::solver::grid::{Cell, Grid};
use crate::solver::position::Ending;

/// The cell after the last square. Linking a square to it makes that square the end of the path,
/// so choosing an end is no different from choosing a leap.
pub const OUTSIDE: Cell = 0;

/// One of the eight leaps, or [`OUT`].
pub type Direction = usize;

/// The direction to [`OUTSIDE`].
pub const OUT: Direction = 8;

/// A bit for each [`Direction`].
pub type Directions = u16;

/// Marks a cell as a square of the graph, however few exits it has.
const PRESENT: Directions = 1 << 15;

/// The ways in a set, lowest first.
pub struct Bits(pub Directions);

impl Iterator for Bits {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let direction = self.0.trailing_zeros() as Direction;
        self.0 &= self.0 - 1;
        Some(direction)
    }
}

/// Whether a cell has the colour of the last square. [`OUTSIDE`] has the other.
pub fn has_end_colour(cell: Cell) -> bool {
    cell & 1 == 1
}

/// Squares on a grid that is cut down to fit them.
#[derive(Clone)]
pub struct Graph {
    board: Size,
    grid: Grid,
    /// The board's row and column at the grid's top left.
    corner: (u32, u32),
    /// Added to every cell, so that [`has_end_colour`] holds.
    shift: usize,
    exits: Vec<Directions>,
    pub start: Cell,
    /// How many squares there are, the start included.
    pub count: usize,
}

impl Graph {
    /// `squares` are the start and at least one more. Their colours must allow a path.
    pub async fn new(board: Size, squares: &[Index], ending: Ending, meter: &Meter) -> Self {
        let (mut corner, mut far) = ((u32::MAX, u32::MAX), (0, 0));
        let enclose = |batch: Range<usize>| {
            for &square in &squares[batch] {
                let (row, column) = board.row_and_column(square);
                corner = (corner.0.min(row), corner.1.min(column));
                far = (far.0.max(row), far.1.max(column));
            }
        };
        meter.pass(squares.len(), enclose).await;
        let grid =
            Grid::new(Size::new(far.1 - corner.1 + 1, far.0 - corner.0 + 1).unwrap_or(board));
        let (exits, count) = (vec![0; grid.len() + 1], squares.len());
        let mut graph = Self { board, grid, corner, shift: 0, exits, start: 0, count };
        graph.shift = (graph.cell(squares[0]) + count) & 1;
        graph.start = graph.cell(squares[0]);
        meter.pass(count, |batch| squares[batch].iter().for_each(|&at| graph.add(at))).await;
        meter.pass(graph.len(), |cells| cells.for_each(|cell| graph.connect(cell, ending))).await;
        graph
    }

    fn add(&mut self, square: Index) {
        let cell = self.cell(square);
        self.exits[cell] = PRESENT;
    }

    /// Gives a cell its exits, once every square is present.
    fn connect(&mut self, cell: Cell, ending: Ending) {
        if !self.contains(cell) {
            return;
        }
        let may_end = has_end_colour(cell) && cell != self.start && self.may_end(cell, ending);
        let mut exits = PRESENT | Directions::from(may_end) << OUT;
        for leap in 0..8 {
            exits |= Directions::from(self.contains(self.grid.land(cell, leap))) << leap;
        }
        self.exits[cell] = exits;
    }

    fn may_end(&self, cell: Cell, ending: Ending) -> bool {
        match ending {
            Ending::Anywhere => true,
            Ending::At(end) => self.index(cell) == end,
            Ending::Beside(start) => self.board.is_leap(self.index(cell), start),
        }
    }

    /// The least rectangle that holds the squares.
    pub fn extent(&self) -> Size {
        self.grid.size
    }

    /// How many cells there are, squares or not.
    pub fn len(&self) -> usize {
        self.exits.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.exits[cell] != 0
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.len()).filter(|&cell| self.contains(cell))
    }

    /// The directions that a path may still take from a cell.
    pub fn exits(&self, cell: Cell) -> Directions {
        self.exits[cell] & !PRESENT
    }

    /// The exits other than [`OUT`].
    pub fn leaps(&self, cell: Cell) -> Directions {
        self.exits[cell] & 0xff
    }

    /// How many links a whole path gives a cell.
    pub fn need(&self, cell: Cell) -> u32 {
        if cell == self.start || cell == OUTSIDE { 1 } else { 2 }
    }

    pub fn land(&self, from: Cell, direction: Direction) -> Cell {
        if direction == OUT { OUTSIDE } else { self.grid.land(from, direction) }
    }

    /// The exit that leads from one square to another, or to [`OUTSIDE`].
    pub fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        let leading_there = (0..=OUT).map(|it| Directions::from(self.land(from, it) == to) << it);
        Bits(self.exits(from) & leading_there.sum::<Directions>()).next()
    }

    /// Whether one of these directions leads from a square to a cell.
    pub fn leads_to(&self, from: Cell, directions: Directions, to: Cell) -> bool {
        (0..=OUT).any(|it| self.land(from, it) == to && directions & 1 << it != 0)
    }

    pub fn toggle_exit(&mut self, cell: Cell, direction: Direction) {
        toggle(self.land(cell, direction), &mut self.exits, cell, direction);
    }

    /// The cell of a square of the graph.
    pub fn cell(&self, index: Index) -> Cell {
        let (row, column) = self.board.row_and_column(index);
        self.grid.cell_at(row - self.corner.0, column - self.corner.1) + self.shift
    }

    /// A square's row and column, from some fixed corner.
    pub fn place(&self, cell: Cell) -> (i16, i16) {
        let (row, column) = self.grid.row_and_column(cell - self.shift);
        (row as i16, column as i16)
    }

    pub fn index(&self, cell: Cell) -> Index {
        let (row, column) = self.grid.row_and_column(cell - self.shift);
        self.board.index_at(row + self.corner.0, column + self.corner.1)
    }

    /// The squares of these cells.
    pub async fn indices(&self, mut cells: Vec<u32>, meter: &Meter) -> Vec<Index> {
        let to_square = |cell: &mut u32| *cell = self.index(*cell as Cell);
        meter.pass(cells.len(), |batch| cells[batch].iter_mut().for_each(to_square)).await;
        cells
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.board.square(self.index(cell))
    }

    /// The first cell of the graph that `test` says something of.
    pub async fn find_map<T>(
        &self,
        meter: &Meter,
        mut test: impl FnMut(Cell) -> Option<T>,
    ) -> Option<T> {
        for batch in batches(self.len()) {
            meter.spend(batch.len() / 2).await;
            if let Some(found) = batch.filter(|&cell| self.contains(cell)).find_map(&mut test) {
                return Some(found);
            }
        }
        None
    }

    /// The cells of the graph that pass `test`.
    pub async fn region(&self, meter: &Meter, mut test: impl FnMut(Cell) -> bool) -> Region {
        let mut region = Region::default();
        let gather = |cells: Range<Cell>| {
            cells
                .filter(|&cell| self.contains(cell) && test(cell))
                .for_each(|cell| region.add(cell))
        };
        meter.pass(self.len(), gather).await;
        region
    }

    /// The smaller side of a split, if the squares after the start are not all connected.
    pub async fn cut_off(&self, meter: &Meter) -> Option<Region> {
        self.split(Some(self.start), meter).await
    }

    /// The smaller side of a split, if the squares other than `without` are not all connected.
    pub async fn split(&self, without: Option<Cell>, meter: &Meter) -> Option<Region> {
        let first = self.find_map(meter, |cell| (Some(cell) != without).then_some(cell)).await?;
        let mut reached = vec![false; self.len()];
        let mut count = 0;
        for cell in without.into_iter().chain([first]) {
            reached[cell] = true;
            count += 1;
        }
        let mut waiting = VecDeque::from([first as u32]);
        while !waiting.is_empty() {
            let visited = self.flood(&mut waiting, &mut reached);
            count += visited;
            meter.spend(visited).await;
        }
        // The first was counted twice.
        let (count, is_smaller) = (count - 1, 2 * (count - 1) <= self.count);
        if count == self.count {
            return None;
        }
        Some(self.region(meter, |cell| Some(cell) != without && reached[cell] == is_smaller).await)
    }

    /// Visits a batch of the waiting cells, and says how many.
    fn flood(&self, waiting: &mut VecDeque<u32>, reached: &mut [bool]) -> usize {
        for visited in 0..BATCH {
            let Some(from) = waiting.pop_front() else { return visited };
            for leap in Bits(self.leaps(from as Cell)) {
                let to = self.grid.land(from as Cell, leap);
                if !std::mem::replace(&mut reached[to], true) {
                    waiting.push_back(to as u32);
                }
            }
        }
        BATCH
    }
}

/// Some cells to show the user: how many there are, and as many as a reason can mark.
#[derive(Default)]
pub struct Region {
    pub count: usize,
    pub cells: Vec<Cell>,
}

impl Region {
    pub fn add(&mut self, cell: Cell) {
        self.count += 1;
        self.cells.extend((self.count <= Reason::MOST_SQUARES).then_some(cell));
    }
}

/// Flips a direction at `cell` and its reverse at `to`, where it lands. [`OUTSIDE`] keeps no set.
pub fn toggle(to: Cell, sets: &mut [Directions], cell: Cell, direction: Direction) {
    sets[cell] ^= 1 << direction;
    if direction != OUT {
        sets[to] ^= 1 << (direction ^ 4);
    }
}
