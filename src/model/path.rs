//! A path together with its inverse: the step on each square.

use std::collections::TryReserveError;

use super::{Board, Index};

/// Marks a hole in a table of steps.
const HOLE: u32 = u32::MAX;

/// A path on a board: a tour, the start of one, or a faulty attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    squares: Vec<Index>,
    steps: Vec<u32>,
}

/// A borrowed [`Path`], or the same two tables from a search under way.
#[derive(Clone, Copy, Default)]
pub(crate) struct PathView<'a> {
    pub squares: &'a [Index],
    /// For each square the first step to visit it, counted from 1. Otherwise 0, or `u32::MAX` for
    /// a hole. Empty when there is no path.
    pub steps: &'a [u32],
}

impl Path {
    /// Fails, rather than ending the program, when the table does not fit in memory.
    pub fn new(board: &Board, squares: Vec<Index>) -> Result<Self, TryReserveError> {
        Ok(Self { steps: Self::steps_of(board, &squares)?, squares })
    }

    /// The table of [`PathView::steps`], for squares that are kept elsewhere.
    pub fn steps_of(board: &Board, squares: &[Index]) -> Result<Vec<u32>, TryReserveError> {
        let area = board.size().area() as usize;
        let mut steps = Vec::new();
        steps.try_reserve_exact(area)?;
        steps.resize(area, 0);
        for &hole in board.hole_indices() {
            steps[hole as usize] = HOLE;
        }
        for (before, &index) in squares.iter().enumerate().rev() {
            steps[index as usize] = before as u32 + 1;
        }
        Ok(steps)
    }

    pub fn view(&self) -> PathView<'_> {
        PathView { squares: &self.squares, steps: &self.steps }
    }

    pub fn squares(&self) -> &[Index] {
        &self.squares
    }

    pub fn len(&self) -> u32 {
        self.squares.len() as u32
    }

    /// Adds a step on a free square.
    pub fn push(&mut self, index: Index) {
        self.squares.push(index);
        self.steps[index as usize] = self.len();
    }

    /// Keeps the first `length` steps of a path that visits no square twice.
    pub fn truncate(&mut self, length: u32) {
        for index in self.squares.drain(length as usize..) {
            self.steps[index as usize] = 0;
        }
    }
}

impl PathView<'_> {
    /// The view of the first `length` steps only.
    pub fn first(self, length: u32) -> Self {
        Self { squares: &self.squares[..self.squares.len().min(length as usize)], ..self }
    }

    pub fn is_hole(self, index: Index) -> bool {
        self.steps.get(index as usize) == Some(&HOLE)
    }

    /// The step that visits a square, counted from 1.
    pub fn step_on(self, index: Index) -> Option<u32> {
        let step = *self.steps.get(index as usize)?;
        (1..=self.squares.len() as u32).contains(&step).then_some(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Size;

    #[test]
    fn a_square_visited_twice_keeps_its_first_step() {
        let path = Path::new(&Board::new(Size::CHESSBOARD), vec![0, 10, 0]).unwrap();
        assert_eq!(path.view().step_on(0), Some(1));
        assert_eq!(path.view().first(1).step_on(10), None);
    }
}
