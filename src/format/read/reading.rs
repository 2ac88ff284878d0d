//! One way to read part of a text: squares in the order of their steps, not yet checked.

use super::{Alternative, ReadOptions};
use crate::model::{Board, Index, Size};

pub(super) struct Reading {
    pub board: Board,
    /// Every square is inside the rectangle, but may be a hole or a repeat.
    pub path: Vec<Index>,
    /// The step of each square, from 1 and never falling. Empty if they are simply 1, 2, 3.
    pub steps: Vec<u32>,
    /// Whether the text calls the start 0.
    pub from_zero: bool,
    /// "8x8 grid, counted from 0".
    pub description: String,
    pub notes: Vec<String>,
    pub alternatives: Vec<Alternative>,
}

impl Reading {
    pub fn new(board: Board, path: Vec<Index>) -> Self {
        let (steps, notes, alternatives) = Default::default();
        let description = String::new();
        Self { board, path, steps, from_zero: false, description, notes, alternatives }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The step, from 1, of a position in the path.
    pub fn step(&self, position: usize) -> u32 {
        self.steps.get(position).copied().unwrap_or(position as u32 + 1)
    }

    /// Whether there is a step for every square, right or wrong.
    pub fn is_full(&self) -> bool {
        self.path.len() >= self.board.square_count() as usize
    }

    /// How many steps are a knight's move from the step before.
    pub fn leaps(&self) -> usize {
        let is_leap = |&to: &usize| {
            self.step(to) - self.step(to - 1) == 1
                && self.size().is_leap(self.path[to - 1], self.path[to])
        };
        (1..self.path.len()).filter(is_leap).count()
    }

    /// Offers the reading that `change` makes of the present options.
    pub fn offer(&mut self, label: &str, options: &ReadOptions, change: &dyn Fn(&mut ReadOptions)) {
        let mut options = options.clone();
        change(&mut options);
        self.alternatives.push(Alternative { label: label.into(), options });
    }
}
