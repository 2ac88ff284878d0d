//! A path together with its inverse, so that drawing can start from the squares in view.

use std::collections::TryReserveError;

use super::Window;
use crate::model::{Board, Index};

/// Marks a hole in a table of steps.
const HOLE: u32 = u32::MAX;

/// A path on a board: a tour, the start of one, or a faulty attempt.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Trail {
    path: Vec<Index>,
    steps: Vec<u32>,
}

/// A borrowed [`Trail`], or the same two tables from a search under way.
#[derive(Clone, Copy, Default)]
pub(crate) struct TrailView<'a> {
    pub path: &'a [Index],
    /// For each square the first step to visit it, counted from 1. Otherwise 0, or `u32::MAX` for
    /// a hole. Empty when there is no path.
    pub steps: &'a [u32],
}

impl Trail {
    /// Fails, rather than ending the program, when the table does not fit in memory.
    pub fn new(board: &Board, path: Vec<Index>) -> Result<Self, TryReserveError> {
        let area = board.size().area() as usize;
        let mut steps = Vec::new();
        steps.try_reserve_exact(area)?;
        steps.resize(area, 0);
        for &hole in board.hole_indices() {
            steps[hole as usize] = HOLE;
        }
        for (before, &index) in path.iter().enumerate().rev() {
            steps[index as usize] = before as u32 + 1;
        }
        Ok(Self { path, steps })
    }

    pub fn view(&self) -> TrailView<'_> {
        TrailView { path: &self.path, steps: &self.steps }
    }

    pub fn path(&self) -> &[Index] {
        &self.path
    }

    pub fn len(&self) -> u32 {
        self.path.len() as u32
    }

    /// Adds a step on a free square.
    pub fn push(&mut self, index: Index) {
        self.path.push(index);
        self.steps[index as usize] = self.len();
    }

    /// Keeps the first `length` steps of a path that visits no square twice.
    pub fn truncate(&mut self, length: u32) {
        for index in self.path.drain(length as usize..) {
            self.steps[index as usize] = 0;
        }
    }
}

impl TrailView<'_> {
    /// The view of the first `length` steps only.
    pub fn first(self, length: u32) -> Self {
        Self { path: &self.path[..self.path.len().min(length as usize)], ..self }
    }

    /// The step that visits a square, counted from 1.
    pub fn step_on(self, index: Index) -> Option<u32> {
        let step = *self.steps.get(index as usize)?;
        (1..=self.path.len() as u32).contains(&step).then_some(step)
    }

    /// In order, the steps whose arriving move may cross the window.
    pub fn moves_in(self, window: &Window) -> Vec<u32> {
        let window = window.padded(2);
        if self.path.len() <= 2 * window.area() {
            // Reading the path itself also finds second visits, which the table does not hold.
            let arrivals = (2..).zip(self.path.iter().skip(1));
            return arrivals
                .filter(|&(_, &to)| window.contains(to))
                .map(|(step, _)| step)
                .collect();
        }
        let steps = window.indices().filter_map(|index| self.step_on(index));
        let mut steps: Vec<u32> = steps.filter(|&step| step > 1).collect();
        steps.sort_unstable();
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Size;

    #[test]
    fn only_the_moves_near_the_window_are_listed() {
        let size = Size::new(100, 1).unwrap();
        let trail = Trail::new(&Board::new(size), (0..100).rev().collect()).unwrap();
        let window = Window { size, rows: 0..1, columns: 10..12 };
        assert_eq!(trail.view().moves_in(&window), [87, 88, 89, 90, 91, 92]);
        assert_eq!(trail.view().first(88).moves_in(&window), [87, 88]);
        assert_eq!(trail.view().first(3).moves_in(&Window::whole(size)), [2, 3]);
    }

    #[test]
    fn a_square_visited_twice_keeps_its_first_step() {
        let trail = Trail::new(&Board::new(Size::CHESSBOARD), vec![0, 10, 0]).unwrap();
        assert_eq!(trail.view().step_on(0), Some(1));
        assert_eq!(trail.view().first(1).step_on(10), None);
    }
}
