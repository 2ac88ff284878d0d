//! Whether the squares that a legal path leaves out may be holes in the board.

use super::reading::Reading;
use crate::format::read::ReadOptions;
use crate::format::read::remarks::{Note, ReadAs};
use crate::model::{Board, Index, ProblemError, Size, Symmetry, check_path, message};

/// The ring of 3x3. Anything shorter could be a few squares mentioned in passing.
pub const SHORTEST_TOUR: usize = 8;

/// What the text says of the squares that are left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    /// Nothing: they are dots or blanks, or the text gives no board.
    Unexplained,
    /// That they are squares: it gives the board, or has a number such as 0 on each.
    Unvisited,
}

impl Reading {
    /// Offers to read the gaps as holes, if what is left looks like a board that someone drew.
    pub fn offer_holes(&mut self, gaps: Gaps, options: &ReadOptions) {
        if !self.may_fill_a_shape(gaps) {
            return;
        }
        let count = self.board.square_count() as usize - self.path.len();
        self.notes.push(Note::CompleteWithHoles { count });
        self.offer(message!("reread-gaps-as-holes"), options, &|it| it.gaps_are_holes = true);
    }

    pub fn describe_gaps_as_holes(&mut self, options: &ReadOptions) {
        self.description.push(ReadAs::GapsAsHoles);
        self.offer(message!("reread-gaps-as-unvisited"), options, &|it| it.gaps_are_holes = false);
    }

    /// The squares of an unfinished tour are scattered, where those of a board hang together.
    fn may_fill_a_shape(&self, gaps: Gaps) -> bool {
        let (size, path) = (self.size(), &self.path[..]);
        let is_long = path.len() >= SHORTEST_TOUR.max(size.area() as usize / 10);
        let is_legal = || {
            self.steps.is_empty() && self.ending.is_none() && check_path(&self.board, path).is_ok()
        };
        if !is_long || self.is_full() || !is_legal() {
            return false;
        }
        let mut is_visited = vec![false; size.area() as usize];
        path.iter().for_each(|&square| is_visited[square as usize] = true);
        let is_kept_by = |motion: Symmetry| {
            path.iter()
                .all(|&at| motion.image(size, at).is_some_and(|image| is_visited[image as usize]))
        };
        let is_symmetric = [Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom]
            .into_iter()
            .any(is_kept_by);
        // A knight with no move left is explained well enough as a dead end.
        let is_stuck =
            self.board.neighbours(path[path.len() - 1]).all(|at| is_visited[at as usize]);
        (is_symmetric || reaches_every_side(size, path) && (gaps == Gaps::Unexplained || !is_stuck))
            && 20 * side_by_side(size, path[0], is_visited) >= 19 * path.len()
    }
}

fn reaches_every_side(size: Size, path: &[Index]) -> bool {
    let places = || path.iter().map(|&square| size.row_and_column(square));
    [0, size.height() - 1].iter().all(|&row| places().any(|it| it.0 == row))
        && [0, size.width() - 1].iter().all(|&column| places().any(|it| it.1 == column))
}

/// How many of the marked squares can be reached from `first` across shared sides.
fn side_by_side(size: Size, first: Index, mut is_marked: Vec<bool>) -> usize {
    let (mut waiting, mut count) = (std::collections::VecDeque::from([first]), 0);
    is_marked[first as usize] = false;
    while let Some(square) = waiting.pop_front() {
        let (row, column) = size.row_and_column(square);
        let above_and_below = [row.wrapping_sub(1), row + 1].map(|row| (row, column));
        let beside = [column.wrapping_sub(1), column + 1].map(|column| (row, column));
        let is_inside = |it: &(u32, u32)| it.0 < size.height() && it.1 < size.width();
        let inside = above_and_below.into_iter().chain(beside).filter(is_inside);
        let squares = inside.map(|(row, column)| size.index_at(row, column));
        waiting.extend(squares.filter(|&at| std::mem::take(&mut is_marked[at as usize])));
        count += 1;
    }
    count
}

/// The board with a hole wherever the knight has not been.
pub fn cut_to(board: &Board, visited: impl Iterator<Item = Index>) -> Result<Board, ProblemError> {
    let mut is_hole = vec![true; board.size().area() as usize];
    visited.for_each(|at| is_hole[at as usize] = board.is_hole(at));
    let holes = (0..board.size().area()).filter(|&at| is_hole[at as usize]);
    Board::from_indices(board.size(), holes.collect())
}
