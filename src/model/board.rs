//! A rectangle less its holes.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::{Index, Leap, ProblemError, Size, Square};

/// A rectangle of squares, some of which may be removed. At least one square remains.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "web", serde(from = "Runs", into = "Runs"))]
pub struct Board {
    size: Size,
    /// Sorted, without repeats.
    holes: Arc<Vec<Index>>,
}

impl Board {
    /// The whole rectangle.
    pub fn new(size: Size) -> Self {
        Self { size, holes: Arc::default() }
    }

    /// The same board with these squares removed too.
    pub fn with_holes(self, holes: impl IntoIterator<Item = Square>) -> Result<Self, ProblemError> {
        let size = self.size;
        let mut indices = Arc::unwrap_or_clone(self.holes);
        for square in holes {
            if !size.contains(square) {
                return Err(ProblemError::OffBoard { role: "hole", square, size });
            }
            indices.push(size.index(square));
        }
        Self::from_indices(size, indices)
    }

    /// A board from holes that lie inside `size`, in any order.
    pub(crate) fn from_indices(size: Size, mut holes: Vec<Index>) -> Result<Self, ProblemError> {
        // This sort takes one pass when a few holes are added to millions that are in order.
        holes.sort();
        holes.dedup();
        if holes.len() == size.area() as usize {
            return Err(ProblemError::NoSquares);
        }
        Ok(Self { size, holes: Arc::new(holes) })
    }

    /// The rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The removed squares, in reading order.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Square> {
        self.holes.iter().map(|&hole| self.size.square(hole))
    }

    /// How many squares a tour visits.
    pub fn square_count(&self) -> u32 {
        self.size.area() - self.holes.len() as u32
    }

    /// Whether the square is on the board and not a hole.
    pub fn contains(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole(self.size.index(square))
    }

    /// The first square in reading order: the top left, unless that is a hole.
    pub fn first_square(&self) -> Square {
        let leading_holes = self.holes.iter().zip(0..).take_while(|&(&hole, index)| hole == index);
        self.size.square(leading_holes.count() as Index)
    }

    pub(crate) fn hole_indices(&self) -> &[Index] {
        &self.holes
    }

    /// The squares that a path does not visit, in reading order.
    pub(crate) fn missed_by(&self, path: &[Index]) -> Vec<Index> {
        let mut is_missed = vec![true; self.size.area() as usize];
        path.iter().chain(&*self.holes).for_each(|&index| is_missed[index as usize] = false);
        (0..self.size.area()).filter(|&index| is_missed[index as usize]).collect()
    }

    /// How many squares can be reached from one by these moves, itself included.
    pub(crate) fn count_reached(&self, first: Index, moves: &[Leap]) -> u32 {
        let mut is_seen = vec![false; self.size.area() as usize];
        self.holes.iter().chain([&first]).for_each(|&index| is_seen[index as usize] = true);
        let (mut waiting, mut count) = (VecDeque::from([first]), 0);
        while let Some(from) = waiting.pop_front() {
            let around = moves.iter().filter_map(|&step| self.size.land(from, step));
            waiting.extend(around.filter(|&to| !mem::replace(&mut is_seen[to as usize], true)));
            count += 1;
        }
        count
    }

    pub(crate) fn reaches_every_side(&self) -> bool {
        let (width, height) = (self.size.width() as u16, self.size.height() as u16);
        let has_file = |file| (0..height).any(|rank| self.contains(Square::new(file, rank)));
        let has_rank = |rank| (0..width).any(|file| self.contains(Square::new(file, rank)));
        has_file(0) && has_file(width - 1) && has_rank(0) && has_rank(height - 1)
    }

    pub(crate) fn is_hole(&self, index: Index) -> bool {
        self.holes.binary_search(&index).is_ok()
    }

    /// The squares one leap away, in the order of [`super::LEAPS`].
    pub(crate) fn neighbours(&self, from: Index) -> impl Iterator<Item = Index> {
        self.size.neighbours(from).filter(|&to| !self.is_hole(to))
    }
}

/// The chessboard.
impl Default for Board {
    fn default() -> Self {
        Self::new(Size::CHESSBOARD)
    }
}

/// A board on its way to a worker, where a shape's million holes are a few thousand runs.
#[cfg(feature = "web")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Runs(Size, Vec<(Index, Index)>);

#[cfg(feature = "web")]
impl From<Board> for Runs {
    fn from(board: Board) -> Self {
        let runs = board.holes.chunk_by(|left, right| left + 1 == *right);
        Self(board.size, runs.map(|run| (run[0], run[run.len() - 1])).collect())
    }
}

#[cfg(feature = "web")]
impl From<Runs> for Board {
    fn from(Runs(size, runs): Runs) -> Self {
        let holes = runs.into_iter().flat_map(|(first, last)| first..=last);
        Self { size, holes: Arc::new(holes.collect()) }
    }
}
