//! Squares with up to two links each, of which any may be left out.
//!
//! An open path has an extra cell beyond each of its ends, which takes one link. So choosing an end
//! is no different from choosing a leap.

use super::goal::{Ends, Goal};
use crate::model::{Index, Size};
use crate::solver::cover::Bits;
use crate::solver::grid::{Cell, Grid};

/// The eight leaps come first. Then there is a direction to each end.
const TO_ENDS: usize = 8;
const DIRECTIONS: u16 = (1 << (TO_ENDS + 2)) - 1;
/// The cells of the ends lie below this, in the grid's margin.
const FIRST_SQUARE: Cell = 4;

/// The cell is a square of the region.
const SQUARE: u16 = 1 << 12;
/// A path may still use it.
const PRESENT: u16 = 1 << 13;
/// A path must use it.
const REQUIRED: u16 = 1 << 14;
/// It is left out by a guess, which [`Net::readmit`] takes back.
const BENCHED: u16 = 1 << 15;

/// A leap or a way to an end, seen from a square.
#[derive(Clone, Copy)]
pub struct Edge {
    pub square: Cell,
    direction: usize,
}

/// Which of a cell's edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    All,
    Unused,
    Linked,
    /// Linked, but not fixed.
    Loose,
    Fixed,
    NotFixed,
}

#[derive(Clone)]
pub struct Net {
    board: Size,
    grid: Grid,
    /// The board's row and column at the grid's top left.
    corner: (u32, u32),
    /// The directions that are not banned, and the flags.
    exits: Vec<u16>,
    links: Vec<u16>,
    fixed: Vec<u16>,
    /// The cells beyond the two ends. A loop has none.
    ends: Option<[Cell; 2]>,
    /// The square that each end must be, if it is chosen.
    chosen: [Option<Cell>; 2],
    /// The square that each end is linked to, or 0.
    tips: [Cell; 2],
}

impl Net {
    /// A net of these squares, cut down to fit them. [`Net::aim`] gives it edges.
    pub fn new(board: Size, squares: &[Index]) -> Self {
        let (mut corner, mut far) = ((u32::MAX, u32::MAX), (0, 0));
        for (row, column) in squares.iter().map(|&square| board.row_and_column(square)) {
            corner = (corner.0.min(row), corner.1.min(column));
            far = (far.0.max(row), far.1.max(column));
        }
        let size = Size::new(far.1 - corner.1 + 1, far.0 - corner.0 + 1).unwrap_or(board);
        let grid = Grid::new(size);
        let [exits, links, fixed] = [(); 3].map(|()| vec![0; grid.len()]);
        let mut net = Self {
            board,
            grid,
            corner,
            exits,
            links,
            fixed,
            ends: None,
            chosen: [None; 2],
            tips: [0; 2],
        };
        for &square in squares {
            let cell = net.cell(square).unwrap_or_default();
            net.exits[cell] = SQUARE;
        }
        net
    }

    /// Forgets every decision, and prepares for a path with these ends. Leaps stay linked.
    pub fn aim(&mut self, goal: &Goal, ends: Ends) {
        for end in self.ends.into_iter().flatten() {
            self.unlink_all(end);
        }
        self.fixed = vec![0; self.len()];
        self.exits[..FIRST_SQUARE].fill(0);
        let is_even_dark = self.squares().next().is_some_and(|first| {
            self.board.square(self.index(first)).is_dark() == (first & 1 == 0)
        });
        // An end's cell has the other colour than its square.
        let cell = |end: usize, is_dark: bool| 2 * end + usize::from(is_dark == is_even_dark);
        self.ends = ends.colours().map(|[first, last]| [cell(0, first), cell(1, last)]);
        for cell in FIRST_SQUARE..self.len() {
            self.exits[cell] = if self.exits[cell] & SQUARE == 0 { 0 } else { SQUARE | BENCHED };
        }
        self.chosen = goal.squares().map(|square| self.cell(square?));
        self.readmit();
        for (end, square) in self.chosen.into_iter().enumerate() {
            square.into_iter().for_each(|square| self.set_required(square, true));
            if let Some(ends) = self.ends {
                self.exits[ends[end]] = PRESENT | REQUIRED;
                if let Some(square) = square {
                    self.fix(Edge { square, direction: TO_ENDS + end });
                }
            }
        }
    }

    /// How many cells there are, squares or not.
    pub fn len(&self) -> usize {
        self.exits.len()
    }

    /// Every square of the region, left out or not.
    pub fn squares(&self) -> impl Iterator<Item = Cell> {
        (FIRST_SQUARE..self.len()).filter(|&cell| self.exits[cell] & SQUARE != 0)
    }

    /// A square that every path has, if there is a chosen one.
    pub fn anchor(&self) -> Option<Cell> {
        self.chosen[0].or(self.chosen[1])
    }

    pub fn ends(&self) -> Option<[Cell; 2]> {
        self.ends
    }

    pub fn is_end(&self, cell: Cell) -> bool {
        cell < FIRST_SQUARE
    }

    pub fn is_present(&self, cell: Cell) -> bool {
        self.exits[cell] & PRESENT != 0
    }

    pub fn is_required(&self, cell: Cell) -> bool {
        self.exits[cell] & REQUIRED != 0
    }

    pub fn set_required(&mut self, cell: Cell, is_required: bool) {
        self.exits[cell] = self.exits[cell] & !REQUIRED | if is_required { REQUIRED } else { 0 };
    }

    /// How many links a cell on the path has.
    pub fn need(&self, cell: Cell) -> usize {
        if self.is_end(cell) { 1 } else { 2 }
    }

    pub fn link_count(&self, cell: Cell) -> usize {
        match self.is_end(cell) {
            true => usize::from(self.tips[cell / 2] != 0),
            false => self.links[cell].count_ones() as usize,
        }
    }

    /// Whether the cell could take another link.
    pub fn has_room(&self, cell: Cell) -> bool {
        self.is_present(cell) && self.link_count(cell) < self.need(cell)
    }

    /// Whether the cell is a square with one link, which no path has.
    pub fn is_dangling(&self, cell: Cell) -> bool {
        !self.is_end(cell) && self.links[cell].is_power_of_two()
    }

    /// The cell's edges of one kind, each with the cell at its other side.
    #[inline]
    pub fn edges(&self, cell: Cell, kind: Edges) -> impl Iterator<Item = (Edge, Cell)> {
        let (own, squares) = match kind {
            _ if !self.is_end(cell) => (self.directions(cell, kind), 0..0),
            Edges::All | Edges::Unused | Edges::NotFixed => (0, FIRST_SQUARE..self.len()),
            _ => (0, self.tips[cell / 2]..self.tips[cell / 2] + 1),
        };
        let direction = TO_ENDS + cell / 2;
        let from_end = squares
            .filter(move |&square| self.directions(square, kind) >> direction & 1 == 1)
            .map(move |square| (Edge { square, direction }, square));
        let own = Bits(own).map(move |direction| Edge { square: cell, direction });
        own.map(|edge| (edge, self.far_side(edge))).chain(from_end)
    }

    #[inline]
    fn directions(&self, square: Cell, kind: Edges) -> u16 {
        match kind {
            Edges::All => self.exits[square] & DIRECTIONS,
            Edges::Unused => self.exits[square] & DIRECTIONS & !self.links[square],
            Edges::Linked => self.links[square],
            Edges::Loose => self.links[square] & !self.fixed[square],
            Edges::Fixed => self.fixed[square],
            Edges::NotFixed => self.exits[square] & DIRECTIONS & !self.fixed[square],
        }
    }

    pub fn far_side(&self, Edge { square, direction }: Edge) -> Cell {
        match self.ends {
            Some(ends) if direction >= TO_ENDS => ends[direction - TO_ENDS],
            _ => self.grid.land(square, direction),
        }
    }

    pub fn edge_between(&self, one: Cell, other: Cell) -> Option<Edge> {
        let (square, other) = (one.max(other), one.min(other));
        let edges = (!self.is_end(square)).then(|| self.edges(square, Edges::All));
        edges?.find(|&(_, to)| to == other).map(|(edge, _)| edge)
    }

    /// Makes a link of an unused edge, or gives a link up.
    pub fn toggle(&mut self, edge: Edge) {
        let far = self.far_side(edge);
        mark(&mut self.links, edge, far, |set, bit| set ^ bit);
        if self.is_end(far) {
            // The new tip may be linked before the old one is given up.
            self.tips[far / 2] ^= edge.square;
        }
    }

    /// Links an edge for good, giving up loose links to make room. False if there is none.
    pub fn fix(&mut self, edge: Edge) -> bool {
        let far = self.far_side(edge);
        if self.links[edge.square] >> edge.direction & 1 == 0 {
            for cell in [edge.square, far] {
                if self.link_count(cell) == self.need(cell) {
                    let Some((loose, _)) = self.edges(cell, Edges::Loose).next() else {
                        return false;
                    };
                    self.toggle(loose);
                }
            }
            self.toggle(edge);
        }
        mark(&mut self.fixed, edge, far, |set, bit| set | bit);
        true
    }

    pub fn loosen(&mut self, edge: Edge) {
        // Few edges are ever fixed, and pages that are never written take no memory.
        if self.fixed[edge.square] != 0 {
            let far = self.far_side(edge);
            mark(&mut self.fixed, edge, far, |set, bit| set & !bit);
        }
    }

    pub fn ban(&mut self, edge: Edge) {
        if self.links[edge.square] >> edge.direction & 1 == 1 {
            self.toggle(edge);
        }
        self.loosen(edge);
        let far = self.far_side(edge);
        mark(&mut self.exits, edge, far, |set, bit| set & !bit);
    }

    pub fn unlink_all(&mut self, cell: Cell) {
        while let Some((edge, _)) = { self.edges(cell, Edges::Linked).next() } {
            self.toggle(edge);
        }
    }

    /// Leaves a square out for good.
    pub fn exclude(&mut self, square: Cell) {
        for direction in Bits(self.directions(square, Edges::All)) {
            self.ban(Edge { square, direction });
        }
        self.exits[square] = SQUARE;
    }

    /// Leaves a square out until [`Net::readmit`].
    pub fn bench(&mut self, square: Cell) {
        self.exclude(square);
        self.exits[square] |= BENCHED;
    }

    pub fn readmit(&mut self) {
        for square in FIRST_SQUARE..self.len() {
            if self.exits[square] & BENCHED == 0 {
                continue;
            }
            self.exits[square] = SQUARE | PRESENT;
            for direction in 0..TO_ENDS + self.ends.map_or(0, |ends| ends.len()) {
                let edge = Edge { square, direction };
                let far = self.far_side(edge);
                let exists = match direction < TO_ENDS {
                    true => self.exits[far] & (SQUARE | PRESENT) == SQUARE | PRESENT,
                    false => self.chosen[direction - TO_ENDS]
                        .map_or((far ^ square) & 1 == 1, |it| it == square),
                };
                if exists {
                    mark(&mut self.exits, edge, far, |set, bit| set | bit);
                }
            }
        }
    }

    /// Gives up every link that is not fixed.
    pub fn clear_links(&mut self) {
        for end in self.ends.into_iter().flatten() {
            if let Some((edge, _)) = { self.edges(end, Edges::Loose).next() } {
                self.toggle(edge);
            }
        }
        self.links.copy_from_slice(&self.fixed);
    }

    /// Links two cells, if an edge joins them and both have room.
    pub fn link(&mut self, one: Cell, other: Cell) {
        if let Some(edge) = self.edge_between(one, other)
            && self.links[edge.square] >> edge.direction & 1 == 0
            && self.has_room(one)
            && self.has_room(other)
        {
            self.toggle(edge);
        }
    }

    /// The cells from `first` along the links, to an end or once round a loop.
    pub fn follow(&self, first: Cell) -> impl Iterator<Item = Cell> {
        let steps = std::iter::successors(Some((Cell::MAX, first)), move |&(before, at)| {
            let (_, next) = self.edges(at, Edges::Linked).find(|&(_, to)| to != before)?;
            (next != first).then_some((at, next))
        });
        steps.map(|(_, at)| at)
    }

    /// The cell of a square of the region.
    pub fn cell(&self, index: Index) -> Option<Cell> {
        let (row, column) = self.board.row_and_column(index);
        let (row, column) = (row.checked_sub(self.corner.0)?, column.checked_sub(self.corner.1)?);
        let size = self.grid.size;
        (row < size.height() && column < size.width()).then(|| self.grid.cell_at(row, column))
    }

    pub fn index(&self, square: Cell) -> Index {
        let (row, column) = self.grid.row_and_column(square);
        self.board.index_at(row + self.corner.0, column + self.corner.1)
    }
}

/// Changes an edge's bit at both its sides. An end keeps no set.
fn mark(sets: &mut [u16], edge: Edge, far: Cell, change: impl Fn(u16, u16) -> u16) {
    sets[edge.square] = change(sets[edge.square], 1 << edge.direction);
    if edge.direction < TO_ENDS {
        sets[far] = change(sets[far], 1 << (edge.direction ^ 4));
    }
}
