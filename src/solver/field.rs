//! The exits of every free square, kept up to date as a walk takes squares.

use super::grid::{Cell, Grid};
use super::line::{self, LANES, Line};
use crate::model::{Index, LEAPS, Size};

/// The number of exits of each free square, and at least `TAKEN - 8` for every other cell.
///
/// Each colour has its own half of the bytes. The two exits that a square has in one row are then
/// in one word, and a move changes four words in place of eight bytes.
pub(super) struct Field {
    grid: Grid,
    bytes: Vec<u8>,
    /// Where the odd cells begin.
    half: usize,
}

pub(super) const TAKEN: u8 = 64;

/// Orders exits by one comparison: own exits, then outwardness, then the leap in the low bits.
#[inline(always)]
fn rank(exits: u8, outwardness: i32, leap: usize) -> i32 {
    (i32::from(exits) << 20) + (leap as i32 - 8 * outwardness)
}

/// No free square ranks this badly.
const NO_EXIT: i32 = 16 << 20;

/// Twice a square's offset from the centre, down and across.
fn bearing(size: Size, index: Index) -> (i32, i32) {
    let (row, column) = size.row_and_column(index);
    (2 * row as i32 + 1 - size.height() as i32, 2 * column as i32 + 1 - size.width() as i32)
}

#[inline(always)]
fn outwardness((down, across): (i32, i32), leap: usize) -> i32 {
    down * LEAPS[leap].rows + across * LEAPS[leap].columns
}

/// Writes an expression out once for each leap. The page's build does not unroll loops.
macro_rules! each_leap {
    ($leap:ident => $value:expr) => {
        each_leap!($leap => $value; 0 1 2 3 4 5 6 7)
    };
    ($leap:ident => $value:expr; $($number:literal)*) => {
        [$({ let $leap: usize = $number; $value }),*]
    };
}

impl Field {
    pub fn new(size: Size) -> Self {
        let grid = Grid::new(size);
        let half = grid.len() / 2 + 4;
        let mut field = Self { grid, bytes: vec![TAKEN; 2 * half], half };
        let (width, height) = (size.width(), size.height());
        for row in 0..height {
            if row > 3 && row + 2 < height {
                // Away from the top and bottom, a row is the same as the one two above it.
                for column in 0..width.min(2) {
                    let above = field.place(grid.cell_at(row - 2, column));
                    let here = field.place(grid.cell_at(row, column));
                    field
                        .bytes
                        .copy_within(above..above + (width - column).div_ceil(2) as usize, here);
                }
                continue;
            }
            for column in 0..width {
                let place = field.place(grid.cell_at(row, column));
                field.bytes[place] = size.neighbours(size.index_at(row, column)).count() as u8;
            }
        }
        field
    }

    pub fn size(&self) -> Size {
        self.grid.size
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        (cell & 1) * self.half + cell / 2
    }

    pub fn take(&mut self, index: Index) {
        let cell = self.grid.cell(index);
        let place = self.place(cell);
        self.bytes[place] = TAKEN;
        for leap in 0..8 {
            let place = self.place(self.grid.land(cell, leap));
            self.bytes[place] -= 1;
        }
    }

    /// How many exits a square has, if it is free.
    pub fn exits(&self, index: Index) -> Option<u8> {
        Some(self.bytes[self.place(self.grid.cell(index))]).filter(|&exits| exits <= 8)
    }

    /// The leap of least `rank`, unless that is [`NO_EXIT`] or worse.
    fn least(&self, from: Index, rank: fn(u8, i32, usize) -> i32) -> Option<usize> {
        let (cell, bearing) = (self.grid.cell(from), bearing(self.size(), from));
        let exits = |leap| self.bytes[self.place(self.grid.land(cell, leap))];
        let least = (0..8).map(|leap| rank(exits(leap), outwardness(bearing, leap), leap)).min();
        Some(least.filter(|&least| least < NO_EXIT)? as usize & 7)
    }

    pub fn best_exit(&self, from: Index) -> Option<Index> {
        self.size().land(from, LEAPS[self.least(from, rank)?])
    }

    pub fn inward_exit(&self, from: Index) -> Option<Index> {
        let leap = self.least(from, |exits, outwardness, leap| match exits {
            1 => rank(0, 0, leap),
            0..=8 if outwardness < -5 => rank(1, -outwardness, leap),
            _ => NO_EXIT,
        })?;
        self.size().land(from, LEAPS[leap])
    }

    /// Takes `first` and then best exits, up to a dead end or the end of `path`, and returns how
    /// many squares it wrote. Most moves repeat the one before, so it goes a straight line at a time.
    pub fn run(&mut self, first: Index, path: &mut [Index]) -> usize {
        self.take(first);
        path[0] = first;
        let Some(mut leap) = self.least(first, rank).filter(|_| path.len() > 1) else { return 1 };
        let grid = self.grid;
        let words = line::WORDS.map(|leap| (grid.land(1, leap) as isize >> 1) as u32);
        let (mut cell, mut length) = (grid.cell(first), 1);
        let mut bearing = bearing(grid.size, first);
        let mut rivals = line::ONES ^ 1 << LANES[leap];
        loop {
            let (step, jump) = (LEAPS[leap], grid.land(0, leap));
            let places =
                [self.place(cell - 1) as u32, self.place(grid.land(cell, leap) - 1) as u32];
            let stride = step.rows * grid.size.width() as i32 + step.columns;
            let line = Line { leap, rivals, words, places, jump: jump as u32, stride };
            let (moves, exits) =
                line.follow(&mut self.bytes, path[length - 1], &mut path[length..]);
            length += moves;
            cell = cell.wrapping_add(jump.wrapping_mul(moves));
            bearing.0 += 2 * moves as i32 * step.rows;
            bearing.1 += 2 * moves as i32 * step.columns;

            let ties = each_leap!(leap => rank(0, outwardness(bearing, leap), leap));
            let [a, b, c, d, e, f, g, h] =
                each_leap!(leap => rank((exits >> LANES[leap]) as u8, 0, 0) + ties[leap]);
            let best = a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)));
            if best >= NO_EXIT || length >= path.len() {
                break;
            }
            leap = best as usize & 7;
            // Going on along a leap only makes it more outward, so no new rival can appear.
            let tie = ties[leap];
            let [a, b, c, d, e, f, g, h] =
                each_leap!(leap => u64::from(ties[leap] < tie) << LANES[leap]);
            rivals = a | b | c | d | e | f | g | h;
        }
        let last = self.place(cell);
        self.bytes[last] = TAKEN;
        length
    }
}
