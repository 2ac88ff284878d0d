//! The path so far, and the moves that it leaves open.

use super::{Method, MoveOrder};
use crate::model::{Index, Leaps, Path, Problem, Size};

/// Leaps are numbered by their places in the move order.
#[derive(Clone)]
pub(super) struct Trail {
    size: Size,
    square_count: u32,
    /// What each leap adds to an index.
    strides: [i32; 8],
    opposites: [u8; 8],
    path: Path,
    /// The leap that led to each square of the path after the first.
    leaps: Vec<u8>,
    /// The leaps to unvisited squares. A visited square keeps those it had when it was entered.
    exits: Vec<Leaps>,
    /// How many neighbours each square has on the empty board, if the method asks.
    accessibility: Vec<u8>,
}

impl Trail {
    pub fn new(problem: &Problem, method: Method, order: MoveOrder) -> Self {
        let (board, size) = (problem.board(), problem.size());
        let (start, square_count) = (size.index(problem.start()), board.square_count());
        let room = Vec::with_capacity(square_count as usize);
        let mut trail = Self {
            size,
            square_count,
            strides: order.leaps().map(|leap| leap.rows * size.width() as i32 + leap.columns),
            opposites: order.opposites(),
            path: Path::new(board, room).expect("there is memory for a table of the board"),
            leaps: Vec::with_capacity(square_count as usize),
            exits: Leaps::inside(size, order.leaps()),
            accessibility: Vec::new(),
        };
        for &hole in board.hole_indices() {
            trail.toggle_ways_into(hole);
        }
        if method == Method::Accessibility {
            trail.accessibility = trail.exits.iter().map(|exits| exits.size()).collect();
        }
        trail.path.push(start);
        trail.toggle_ways_into(start);
        trail
    }

    /// Where the path is held, and the room for its leaps. Neither changes unless memory grows.
    #[cfg(test)]
    pub fn capacity(&self) -> (*const Index, usize) {
        (self.path().as_ptr(), self.leaps.capacity())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn path(&self) -> &[Index] {
        self.path.squares()
    }

    pub fn steps(&self) -> &[u32] {
        self.path.view().steps
    }

    /// The knight's square.
    pub fn head(&self) -> Index {
        self.path()[self.path().len() - 1]
    }

    pub fn is_full(&self) -> bool {
        self.path.len() == self.square_count
    }

    pub fn exits(&self, from: Index) -> Leaps {
        self.exits[from as usize]
    }

    /// How many exits an unvisited square has before `step` is placed: the next, or the last.
    pub fn exits_before(&self, from: Index, step: u32) -> u32 {
        let lost_one = step == self.path.len() && self.size.is_leap(from, self.head());
        u32::from(self.exits(from).size()) + u32::from(lost_one)
    }

    pub fn accessibility(&self, square: Index) -> u8 {
        self.accessibility[square as usize]
    }

    /// The leap that led to each square of the path after the first.
    pub fn leaps(&self) -> &[u8] {
        &self.leaps
    }

    /// Where one of a square's exits leads.
    pub fn land(&self, from: Index, leap: u8) -> Index {
        from.wrapping_add_signed(self.strides[usize::from(leap & 7)])
    }

    pub fn push(&mut self, leap: u8) {
        let to = self.land(self.head(), leap);
        self.path.push(to);
        self.leaps.push(leap);
        self.toggle_ways_into(to);
    }

    /// Takes back the last leap. The start stays.
    pub fn pop(&mut self) -> Option<u8> {
        let leap = self.leaps.pop()?;
        self.toggle_ways_into(self.head());
        self.path.truncate(self.path.len() - 1);
        Some(leap)
    }

    /// Takes a free square, or frees the one taken last: both flip the same exits.
    fn toggle_ways_into(&mut self, square: Index) {
        for leap in self.exits(square) {
            let neighbour = self.land(square, leap);
            self.exits[neighbour as usize].toggle(self.opposites[usize::from(leap & 7)]);
        }
    }
}
