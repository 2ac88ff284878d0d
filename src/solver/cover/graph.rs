//! The squares that a path must cover, and the leaps between them.

use crate::model::{Index, Size, Square};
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

    #[inline(always)]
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
#[inline(always)]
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
    pub fn new(board: Size, squares: &[Index], ending: Ending) -> Self {
        let (mut corner, mut far) = ((u32::MAX, u32::MAX), (0, 0));
        for &square in squares {
            let (row, column) = board.row_and_column(square);
            corner = (corner.0.min(row), corner.1.min(column));
            far = (far.0.max(row), far.1.max(column));
        }
        let grid =
            Grid::new(Size::new(far.1 - corner.1 + 1, far.0 - corner.0 + 1).unwrap_or(board));
        let (exits, count) = (vec![0; grid.len() + 1], squares.len());
        let mut graph = Self { board, grid, corner, shift: 0, exits, start: 0, count };
        graph.shift = (graph.cell(squares[0]) + count) & 1;
        graph.start = graph.cell(squares[0]);

        for &square in squares {
            let cell = graph.cell(square);
            graph.exits[cell] = PRESENT;
        }
        for cell in 0..graph.len() {
            if graph.contains(cell) {
                // The other four leaps are these in reverse.
                for direction in 0..4 {
                    if graph.contains(graph.land(cell, direction)) {
                        graph.toggle_exit(cell, direction);
                    }
                }
                if has_end_colour(cell) && cell != graph.start && graph.may_end(cell, ending) {
                    graph.toggle_exit(cell, OUT);
                }
            }
        }
        graph
    }

    fn may_end(&self, cell: Cell, ending: Ending) -> bool {
        match ending {
            Ending::Anywhere => true,
            Ending::At(end) => self.index(cell) == end,
            Ending::Beside(start) => self.board.is_leap(self.index(cell), start),
        }
    }

    /// How many cells there are, squares or not.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.exits.len()
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.exits[cell] != 0
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.len()).filter(|&cell| self.contains(cell))
    }

    /// The directions that a path may still take from a cell.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> Directions {
        self.exits[cell] & !PRESENT
    }

    /// The exits other than [`OUT`].
    #[inline(always)]
    pub fn leaps(&self, cell: Cell) -> Directions {
        self.exits[cell] & 0xff
    }

    /// How many links a whole path gives a cell.
    #[inline(always)]
    pub fn need(&self, cell: Cell) -> u32 {
        if cell == self.start || cell == OUTSIDE { 1 } else { 2 }
    }

    #[inline(always)]
    pub fn land(&self, from: Cell, direction: Direction) -> Cell {
        if direction == OUT { OUTSIDE } else { self.grid.land(from, direction) }
    }

    /// The exit that leads from one square to another, or to [`OUTSIDE`].
    #[inline(always)]
    pub fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Bits(self.exits(from)).find(|&direction| self.land(from, direction) == to)
    }

    #[inline(always)]
    pub fn toggle_exit(&mut self, cell: Cell, direction: Direction) {
        toggle(self.land(cell, direction), &mut self.exits, cell, direction);
    }

    /// The cell of a square of the graph.
    #[inline(always)]
    pub fn cell(&self, index: Index) -> Cell {
        let (row, column) = self.board.row_and_column(index);
        self.grid.cell_at(row - self.corner.0, column - self.corner.1) + self.shift
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> Index {
        let (row, column) = self.grid.row_and_column(cell - self.shift);
        self.board.index_at(row + self.corner.0, column + self.corner.1)
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.board.square(self.index(cell))
    }

    /// The smaller side of a split, if the squares after the start are not all connected.
    pub fn cut_off(&self) -> Option<Vec<Cell>> {
        let first = self.cells().find(|&cell| cell != self.start)?;
        let mut reached = vec![false; self.len()];
        (reached[self.start], reached[first]) = (true, true);
        let (mut waiting, mut count) = (vec![first as u32], 2);
        while let Some(from) = waiting.pop() {
            for direction in Bits(self.leaps(from as Cell)) {
                let to = self.grid.land(from as Cell, direction);
                if !reached[to] {
                    reached[to] = true;
                    count += 1;
                    waiting.push(to as u32);
                }
            }
        }
        let smaller = 2 * count <= self.count;
        let side = self.cells().filter(|&cell| cell != self.start && reached[cell] == smaller);
        (count < self.count).then(|| side.collect())
    }
}

/// Flips a direction at `cell` and its reverse at `to`, where it lands. [`OUTSIDE`] keeps no set.
#[inline(always)]
pub fn toggle(to: Cell, sets: &mut [Directions], cell: Cell, direction: Direction) {
    sets[cell] ^= 1 << direction;
    if direction != OUT {
        sets[to] ^= 1 << (direction ^ 4);
    }
}
