//! The exits of every free square, kept up to date as a walk takes squares.

use std::array;

use crate::effort::Meter;
use crate::model::{Board, Index, LEAPS, Size, Square};
use crate::solver::grid::Grid;

/// The number of exits of each free square, and at least `TAKEN - 8` for every other cell.
pub struct DegreeGrid {
    grid: Grid,
    bytes: Vec<u8>,
    /// Twice the row and column of the point that ties are broken away from.
    pole: (i32, i32),
}

const TAKEN: u8 = 64;

/// Orders exits by one comparison: own exits, then outwardness, then the leap. An `i16` may be
/// added as a payload.
#[inline(always)]
fn rank(exits: u8, outwardness: i32, leap: usize) -> i64 {
    (i64::from(exits) << 40) + ((leap as i64 - 8 * i64::from(outwardness)) << 16)
}

/// No free square ranks this badly.
const NO_EXIT: i64 = 16 << 40;

#[inline(always)]
fn leap_of(rank: i64) -> usize {
    ((rank + (1 << 15)) >> 16) as usize & 7
}

fn outwardness((down, across): (i32, i32), leap: usize) -> i32 {
    down * LEAPS[leap].rows + across * LEAPS[leap].columns
}

/// Writes an expression out once for each leap. The page's build does not unroll loops.
macro_rules! each_leap {
    ($leap:ident => $value:expr) => {
        each_leap!($leap => $value; 0 1 2 3 4 5 6 7)
    };
    ($leap:ident => $value:expr; $($number:literal)*) => {
        [$({ const $leap: usize = $number; $value }),*]
    };
}

impl DegreeGrid {
    /// The board with `moves` taken. Ties are broken away from `pole`, or else from the centre.
    pub async fn after(
        board: &Board,
        moves: &[Index],
        pole: Option<Square>,
        meter: &Meter,
    ) -> Self {
        let mut degrees = Self::new(board.size(), pole);
        for taken in [board.hole_indices(), moves] {
            meter
                .pass(taken.len(), |batch| taken[batch].iter().for_each(|&at| degrees.take(at)))
                .await;
        }
        degrees
    }

    fn new(size: Size, pole: Option<Square>) -> Self {
        let grid = Grid::new(size);
        let mut bytes = vec![TAKEN; grid.len()];
        let (width, height) = (size.width(), size.height());
        for row in 0..height {
            if row > 2 && row + 2 < height {
                // Away from the top and bottom, a row is the same as the one above it.
                let above = grid.cell_at(row - 1, 0);
                bytes.copy_within(above..above + width as usize, grid.cell_at(row, 0));
                continue;
            }
            for column in 0..width {
                let exits = size.neighbours(size.index_at(row, column)).count();
                bytes[grid.cell_at(row, column)] = exits as u8;
            }
        }
        let (row, column) = pole.map_or((height - 1, width - 1), |pole| {
            let (row, column) = size.row_and_column(size.index(pole));
            (2 * row, 2 * column)
        });
        Self { grid, bytes, pole: (row as i32, column as i32) }
    }

    /// Twice a square's offset from the pole, down and across.
    fn bearing(&self, index: Index) -> (i32, i32) {
        let (row, column) = self.size().row_and_column(index);
        (2 * row as i32 - self.pole.0, 2 * column as i32 - self.pole.1)
    }

    pub fn size(&self) -> Size {
        self.grid.size
    }

    pub fn take(&mut self, index: Index) {
        let cell = self.grid.cell(index);
        self.bytes[cell] = TAKEN;
        (0..8).for_each(|leap| self.bytes[self.grid.land(cell, leap)] -= 1);
    }

    /// Undoes `take`.
    pub fn give_back(&mut self, index: Index) {
        let (cell, mut exits) = (self.grid.cell(index), 0);
        for leap in 0..8 {
            let neighbour = &mut self.bytes[self.grid.land(cell, leap)];
            *neighbour += 1;
            exits += u8::from(*neighbour <= 8);
        }
        self.bytes[cell] = exits;
    }

    /// The first free square from `index` on in reading order. There must be one.
    pub fn next_free(&self, index: Index) -> Index {
        let first = self.grid.cell(index);
        let skipped = self.bytes[first..].iter().take_while(|&&exits| exits > 8).count();
        let (row, column) = self.grid.row_and_column(first + skipped);
        self.size().index_at(row, column)
    }

    /// How many exits a square has, if it is free.
    pub fn exits(&self, index: Index) -> Option<u8> {
        Some(self.bytes[self.grid.cell(index)]).filter(|&exits| exits <= 8)
    }

    /// Where the leap of least `rank` lands, unless that is [`NO_EXIT`] or worse.
    fn least(&self, from: Index, rank: fn(u8, i32, usize) -> i64) -> Option<Index> {
        let (cell, bearing) = (self.grid.cell(from), self.bearing(from));
        let exits = |leap| self.bytes[self.grid.land(cell, leap)];
        let least = (0..8).map(|leap| rank(exits(leap), outwardness(bearing, leap), leap)).min();
        self.size().land(from, LEAPS[leap_of(least.filter(|&least| least < NO_EXIT)?)])
    }

    /// The leaps to free squares and where they land, the best exit first.
    pub fn ranked_exits(&self, from: Index) -> Vec<(usize, Index)> {
        let exit = |leap| {
            let to = self.size().land(from, LEAPS[leap])?;
            Some((rank(self.exits(to)?, outwardness(self.bearing(from), leap), leap), to))
        };
        let mut ranked: Vec<(i64, Index)> = (0..8).filter_map(exit).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(rank, to)| (leap_of(rank), to)).collect()
    }

    pub fn best_exit(&self, from: Index) -> Option<Index> {
        self.least(from, rank)
    }

    pub fn inward_exit(&self, from: Index) -> Option<Index> {
        self.least(from, |exits, outwardness, leap| match exits {
            1 => rank(0, 0, leap),
            0..=8 if outwardness < -5 => rank(1, -outwardness, leap),
            _ => NO_EXIT,
        })
    }

    /// Takes `first` and then best exits, up to a dead end or the end of `path`, and returns how
    /// many squares it wrote.
    ///
    /// This is `take` and `best_exit` in one loop, where a large board spends its time. Each move
    /// waits for the one before, so the loop has no branch to mispredict, and a rank carries its
    /// leap's offset to save looking it up.
    #[inline(never)]
    pub fn run(&mut self, first: Index, path: &mut [Index]) -> usize {
        let bearing = self.bearing(first);
        let (grid, bytes) = (self.grid, &mut self.bytes[..]);
        let strides = LEAPS.map(|leap| leap.rows * grid.size.width() as i32 + leap.columns);
        // Opposite leaps have opposite outwardness and offsets, so four ties stand for all eight.
        let ties: [i64; 4] = array::from_fn(|leap| {
            rank(0, outwardness(bearing, leap), leap) + i64::from(grid.land(0, leap) as i16)
        });
        let mut ties = each_leap!(LEAP => ties[LEAP]; 0 1 2 3);
        // What each leap that is made adds to them.
        let drift: [[i64; 8]; 4] = array::from_fn(|leap| {
            LEAPS.map(|made| rank(0, outwardness((2 * made.rows, 2 * made.columns), leap), 0))
        });
        // The knight is in the middle of five rows of five cells, which begin at `corner`.
        let stride = usize::from(grid.stride() as u16);
        let place = |rows: i32, columns: i32| (2 + rows) as usize * stride + (2 + columns) as usize;
        let (middle, places) =
            (place(0, 0), each_leap!(LEAP => place(LEAPS[LEAP].rows, LEAPS[LEAP].columns)));
        let (mut corner, mut index, mut length) = (grid.cell(first) - middle, first, 0);
        for step in path {
            length += 1;
            let around = &mut bytes[corner..][..4 * stride + 5];
            let exits = each_leap!(LEAP => around[places[LEAP]]);
            let [a, b, c, d, e, f, g, h] = each_leap!(LEAP => rank(exits[LEAP], 0, 0) + match LEAP {
                0..4 => ties[LEAP % 4],
                _ => rank(0, 0, LEAP + LEAP % 4) - ties[LEAP % 4],
            });
            let best = a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)));
            if best >= NO_EXIT {
                (*step, around[middle]) = (index, TAKEN);
                break;
            }
            // After the reads above, these stores stay off the path that the next move waits on.
            let _ = each_leap!(LEAP => around[places[LEAP]] -= 1);
            (*step, around[middle]) = (index, TAKEN);
            corner = corner.wrapping_add_signed((best as i16).into());
            index = index.wrapping_add_signed(strides[leap_of(best)]);
            ties = each_leap!(LEAP => ties[LEAP] + drift[LEAP][leap_of(best)]; 0 1 2 3);
        }
        length
    }
}
