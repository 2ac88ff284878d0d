//! The reference walk. Links store a tour as its differences from this walk, so the output of
//! [`reference_walk`] can never change.

use super::grid::Grid;
use crate::model::{Index, LEAPS, Problem, Size};

/// Every square of the board once, in the order walked, jumps included. Only the board, the start,
/// the end and "closed" count: pins and the variant do not.
///
/// A square is *free* if it is on the board, not a hole and not yet taken. Its *exits* are the
/// free squares one leap from it. From row `r` and column `c`, the *outwardness* of a leap is
/// `(2r + 1 - height) * leap.rows + (2c + 1 - width) * leap.columns`: the greater it is, the
/// farther from the centre the leap lands. Remaining ties go to the first leap in [`LEAPS`].
///
/// 1. Take the start.
/// 2. **The way home.** If there is an end other than the start, take it and stand on it.
///    Otherwise, if the tour is closed, stand on the start. Otherwise skip this step. Then, for as
///    long as possible: take the first exit that has exactly one exit of its own; failing that,
///    the exit of least outwardness, provided that this is below -5, which means that it lands
///    nearer the centre.
/// 3. **The walk.** From the start, and for as long as any square is free, take the *best* exit:
///    the one with the fewest exits of its own, and of those the greatest outwardness. At a dead
///    end, jump: look at the squares 2, 4, …, 64 places back in the walk (the start included), and
///    take the best exit of the first that has any. If none has, take the first free square in
///    reading order.
///
/// The result is the start, the squares of step 3, and then those of step 2 in reverse.
pub(crate) fn reference_walk(problem: &Problem) -> Vec<Index> {
    let mut walk = Walk::new(problem, &[problem.size().index(problem.start())]);
    walk.advance(usize::MAX);
    walk.into_draft().path
}

/// Every square once, in an order that is a tour but for some jumps.
pub(super) struct Draft {
    pub path: Vec<Index>,
    /// How many squares come before the way home.
    pub outward: usize,
    /// How many squares come before the first jump of step 3, or `outward` if it makes none.
    pub unbroken: usize,
}

/// The reference walk, in slices and from any position.
pub(super) struct Walk {
    field: Field,
    draft: Draft,
    length: usize,
    /// No square before this one in reading order is free.
    first_free: Index,
}

impl Walk {
    /// Takes `moves`, which begin at the start, and the way home.
    pub fn new(problem: &Problem, moves: &[Index]) -> Self {
        let (size, start) = (problem.size(), moves[0]);
        let mut field = Field::new(size);
        problem.board().hole_indices().iter().chain(moves).for_each(|&taken| field.take(taken));

        let mut home = Vec::new();
        let end = problem.end().map(|end| size.index(end));
        let end = end.filter(|&end| field.exits(end).is_some());
        if let Some(end) = end {
            field.take(end);
            home.push(end);
        }
        let mut at = end.or(problem.is_closed().then_some(start));
        while let Some(next) = at.and_then(|at| field.inward_exit(at)) {
            field.take(next);
            home.push(next);
            at = Some(next);
        }
        home.reverse();

        let mut path = vec![0; problem.board().square_count() as usize];
        let outward = path.len() - home.len();
        path[..moves.len()].copy_from_slice(moves);
        path[outward..].copy_from_slice(&home);
        let draft = Draft { path, outward, unbroken: outward };
        Self { field, draft, length: moves.len(), first_free: 0 }
    }

    /// Takes up to `squares` more squares, and says whether the walk is over.
    pub fn advance(&mut self, squares: usize) -> bool {
        let Self { field, draft: Draft { path, outward, unbroken }, length, first_free } = self;
        let stop = length.saturating_add(squares).min(*outward);
        while *length < stop {
            let mut behind = path[..*length].iter().rev().step_by(2).take(33);
            let next = behind.find_map(|&from| field.best_exit(from)).unwrap_or_else(|| {
                while field.exits(*first_free).is_none() {
                    *first_free += 1;
                }
                *first_free
            });
            if !field.grid.size.is_leap(path[*length - 1], next) {
                *unbroken = *length.min(unbroken);
            }
            *length += field.run(next, &mut path[*length..stop]);
        }
        stop == *outward
    }

    /// How much of the walk is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.length as f32 / self.draft.outward as f32
    }

    pub fn into_draft(self) -> Draft {
        self.draft
    }
}

/// The number of exits of each free square, and at least `TAKEN - 8` for every other cell.
struct Field {
    grid: Grid,
    cells: Vec<u8>,
}

const TAKEN: u8 = 64;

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

impl Field {
    fn new(size: Size) -> Self {
        let grid = Grid::new(size);
        Self { grid, cells: grid.filled(TAKEN, |leaps| leaps.count_ones() as u8) }
    }

    fn take(&mut self, index: Index) {
        let cell = self.grid.cell(index);
        self.cells[cell] = TAKEN;
        (0..8).for_each(|leap| self.cells[self.grid.land(cell, leap)] -= 1);
    }

    /// How many exits a square has, if it is free.
    fn exits(&self, index: Index) -> Option<u8> {
        Some(self.cells[self.grid.cell(index)]).filter(|&exits| exits <= 8)
    }

    /// Where the leap of least `rank` lands, unless that is [`NO_EXIT`] or worse.
    fn least(&self, from: Index, rank: fn(u8, i32, usize) -> i32) -> Option<Index> {
        let (size, cell) = (self.grid.size, self.grid.cell(from));
        let bearing = bearing(size, from);
        let exits = |leap| self.cells[self.grid.land(cell, leap)];
        let least = (0..8).map(|leap| rank(exits(leap), outwardness(bearing, leap), leap)).min();
        size.land(from, LEAPS[least.filter(|&least| least < NO_EXIT)? as usize & 7])
    }

    fn best_exit(&self, from: Index) -> Option<Index> {
        self.least(from, rank)
    }

    fn inward_exit(&self, from: Index) -> Option<Index> {
        self.least(from, |exits, outwardness, leap| match exits {
            1 => rank(0, 0, leap),
            0..=8 if outwardness < -5 => rank(1, -outwardness, leap),
            _ => NO_EXIT,
        })
    }

    /// Takes `first` and then best exits up to a dead end, and returns how many squares it wrote.
    /// This is `take` and `best_exit` in one unrolled loop, where a large board spends its time.
    fn run(&mut self, first: Index, path: &mut [Index]) -> usize {
        let (grid, cells) = (self.grid, &mut self.cells[..]);
        let strides = LEAPS.map(|leap| leap.rows * grid.size.width() as i32 + leap.columns);
        let (mut index, mut cell) = (first, grid.cell(first));
        let mut bearing = bearing(grid.size, first);
        let mut length = 0;
        while length < path.len() {
            path[length] = index;
            length += 1;
            cells[cell] = TAKEN;
            macro_rules! leave {
                ($leap:literal) => {{
                    let exits = &mut cells[grid.land(cell, $leap)];
                    *exits -= 1;
                    rank(*exits, outwardness(bearing, $leap), $leap)
                }};
            }
            let right = (leave!(0).min(leave!(1))).min(leave!(2).min(leave!(3)));
            let left = (leave!(4).min(leave!(5))).min(leave!(6).min(leave!(7)));
            let best = right.min(left);
            if best >= NO_EXIT {
                break;
            }
            let leap = best as usize & 7;
            cell = grid.land(cell, leap);
            index = index.wrapping_add_signed(strides[leap]);
            bearing = (bearing.0 + 2 * LEAPS[leap].rows, bearing.1 + 2 * LEAPS[leap].columns);
        }
        length
    }
}
