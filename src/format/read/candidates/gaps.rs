//! Whether the squares that a legal path leaves out may be holes in the board.

use super::reading::Reading;
use crate::format::read::ReadOptions;
use crate::format::read::remarks::{Note, ReadAs};
use crate::model::{Board, Index, Leap, ProblemError, Symmetry, message};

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
        self.offer(message!("reread-gaps-as-holes"), options).gaps_are_holes = true;
    }

    pub fn describe_gaps_as_holes(&mut self, options: &ReadOptions) {
        self.description.push(ReadAs::GapsAsHoles);
        self.offer(message!("reread-gaps-as-unvisited"), options).gaps_are_holes = false;
    }

    /// The squares of an unfinished tour are scattered, where those of a board hang together.
    fn may_fill_a_shape(&self, gaps: Gaps) -> bool {
        let (size, path) = (self.size(), &self.path[..]);
        let is_long = path.len() >= SHORTEST_TOUR.max(size.area() as usize / 10);
        if !is_long || self.is_full() || !self.is_legal() {
            return false;
        }
        let mut is_visited = vec![false; size.area() as usize];
        path.iter().for_each(|&square| is_visited[square as usize] = true);
        let is_visited = |at: Index| is_visited[at as usize];
        let is_kept_by = |motion: Symmetry| {
            path.iter().all(|&at| motion.image(size, at).is_some_and(is_visited))
        };
        let motions = [Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom];
        // A knight with no move left is explained well enough as a dead end.
        let is_dead_end =
            gaps == Gaps::Unvisited && self.board.neighbours(path[path.len() - 1]).all(is_visited);
        let Ok(shape) = cut_to(&self.board, path) else { return false };
        let sides =
            [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(rows, columns)| Leap { rows, columns });
        (motions.into_iter().any(is_kept_by) || !is_dead_end && shape.reaches_every_side())
            && 20 * shape.count_reached(path[0], &sides) as usize >= 19 * path.len()
    }
}

/// The board with a hole wherever the knight has not been.
pub fn cut_to(board: &Board, visited: &[Index]) -> Result<Board, ProblemError> {
    Board::from_indices(board.size(), [board.hole_indices(), &board.missed_by(visited)].concat())
}
