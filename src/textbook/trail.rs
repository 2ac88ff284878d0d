//! The path so far, and the moves that it leaves open.

use crate::model::{Index, LEAPS, Problem, Size};

/// A set of leaps, by their places in [`LEAPS`]. It iterates in that order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Leaps(u8);

impl Leaps {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline(always)]
    pub fn after(self, leap: u8) -> Self {
        Self(self.0 & (0xfe << leap))
    }

    #[inline(always)]
    pub fn keeping(self, keep: impl Fn(u8) -> bool) -> Self {
        Self(self.fold(0, |kept, leap| kept | u8::from(keep(leap)) << leap))
    }
}

impl Iterator for Leaps {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let rest = self.0 & self.0.checked_sub(1)?;
        Some(std::mem::replace(&mut self.0, rest).trailing_zeros() as u8)
    }
}

#[derive(Clone)]
pub(super) struct Trail {
    size: Size,
    square_count: usize,
    /// What each leap adds to an index.
    strides: [i32; 8],
    path: Vec<Index>,
    /// The leap that led to each square of the path after the first.
    leaps: Vec<u8>,
    steps: Vec<u32>,
    /// The leaps to unvisited squares. A visited square keeps those it had when it was entered.
    exits: Vec<Leaps>,
}

impl Trail {
    pub fn new(problem: &Problem) -> Self {
        let (board, size) = (problem.board(), problem.size());
        let start = size.index(problem.start());
        let mut trail = Self {
            size,
            square_count: board.square_count() as usize,
            strides: LEAPS.map(|leap| leap.rows * size.width() as i32 + leap.columns),
            path: Vec::with_capacity(board.square_count() as usize),
            leaps: Vec::with_capacity(board.square_count() as usize),
            steps: vec![0; size.area() as usize],
            exits: exits_of_rectangle(size),
        };
        for &hole in board.hole_indices() {
            trail.mark(hole, u32::MAX);
        }
        trail.path.push(start);
        trail.mark(start, 1);
        trail
    }

    /// The room held by the two lists that change length.
    #[cfg(test)]
    pub fn capacity(&self) -> usize {
        self.path.capacity() + self.leaps.capacity()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    pub fn path(&self) -> &[Index] {
        &self.path
    }

    #[inline(always)]
    pub fn steps(&self) -> &[u32] {
        &self.steps
    }

    /// The knight's square.
    #[inline(always)]
    pub fn head(&self) -> Index {
        self.path[self.path.len() - 1]
    }

    #[inline(always)]
    pub fn squares_left(&self) -> usize {
        self.square_count - self.path.len()
    }

    #[inline(always)]
    pub fn exits(&self, from: Index) -> Leaps {
        self.exits[from as usize]
    }

    /// How many exits an unvisited square has before `step` is placed: the next, or the last.
    #[inline(always)]
    pub fn exits_before(&self, from: Index, step: u32) -> u32 {
        let lost_one = step as usize == self.path.len() && self.size.is_leap(from, self.head());
        u32::from(self.exits(from).size()) + u32::from(lost_one)
    }

    /// The leap that led to the knight's square, which is not the start.
    pub fn last_leap(&self) -> u8 {
        self.leaps[self.leaps.len() - 1]
    }

    /// Where one of a square's exits leads.
    #[inline(always)]
    pub fn land(&self, from: Index, leap: u8) -> Index {
        from.wrapping_add_signed(self.strides[usize::from(leap & 7)])
    }

    #[inline(always)]
    pub fn push(&mut self, leap: u8) {
        let to = self.land(self.head(), leap);
        self.path.push(to);
        self.leaps.push(leap);
        self.mark(to, self.path.len() as u32);
    }

    /// Takes back the last leap. The start stays.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u8> {
        let leap = self.leaps.pop()?;
        self.mark(self.head(), 0);
        self.path.pop();
        Some(leap)
    }

    /// Takes a free square, or frees the one taken last: both flip the same exits.
    #[inline(always)]
    fn mark(&mut self, square: Index, step: u32) {
        self.steps[square as usize] = step;
        for leap in self.exits(square) {
            let neighbour = self.land(square, leap);
            self.exits[neighbour as usize].0 ^= 1 << (leap ^ 4);
        }
    }
}

fn exits_of_rectangle(size: Size) -> Vec<Leaps> {
    let inside = |place: u32, change: i32, side: u32| place.wrapping_add_signed(change) < side;
    let by_column: Vec<Leaps> = (0..size.width())
        .map(|column| {
            Leaps(0xff).keeping(|leap| inside(column, LEAPS[leap as usize].columns, size.width()))
        })
        .collect();
    let mut exits = Vec::with_capacity(size.area() as usize);
    for row in 0..size.height() {
        let by_row =
            Leaps(0xff).keeping(|leap| inside(row, LEAPS[leap as usize].rows, size.height()));
        exits.extend(by_column.iter().map(|leaps| Leaps(leaps.0 & by_row.0)));
    }
    exits
}
