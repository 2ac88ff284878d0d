//! The walk, a piece at a time.

use super::degree_grid::DegreeGrid;
use crate::effort::Meter;
use crate::model::{Index, Problem, Square};

/// How many places back a walk looks for a way on from a dead end.
pub(super) const LOOK_BACK: usize = 64;

/// The reference walk under way, from any position.
pub struct Walk {
    degrees: DegreeGrid,
    /// The squares of step 2, in reverse.
    pub home: Vec<Index>,
    /// How many squares are still free.
    pub left: usize,
    /// No square before this one in reading order is free.
    first_free: Index,
}

impl Walk {
    /// Takes `moves`, which begin at the start, and the way home.
    pub async fn new(
        problem: &Problem,
        moves: &[Index],
        pole: Option<Square>,
        meter: &Meter,
    ) -> Self {
        let mut degrees = DegreeGrid::after(problem.board(), moves, pole, meter).await;
        let mut home = Vec::new();
        let end = problem.end().map(|end| problem.size().index(end));
        let end = end.filter(|&end| degrees.exits(end).is_some());
        if let Some(end) = end {
            degrees.take(end);
            home.push(end);
        }
        let mut at = end.or(problem.is_closed().then_some(moves[0]));
        while let Some(next) = at.and_then(|at| degrees.inward_exit(at)) {
            degrees.take(next);
            home.push(next);
            at = Some(next);
            meter.spend(2).await;
        }
        home.reverse();
        let left = problem.board().square_count() as usize - moves.len() - home.len();
        Self { degrees, home, left, first_free: 0 }
    }

    /// Fills `path` after its first `length` squares, which are the latest of the walk. `on_jump`
    /// is told the place of each square that is jumped to.
    pub fn extend(
        &mut self,
        path: &mut [Index],
        mut length: usize,
        mut on_jump: impl FnMut(usize),
    ) {
        self.left -= path.len() - length;
        while length < path.len() {
            let mut behind = path[..length].iter().rev().take(LOOK_BACK + 1).step_by(2);
            let next = behind.find_map(|&from| self.degrees.best_exit(from)).unwrap_or_else(|| {
                self.first_free = self.degrees.next_free(self.first_free);
                self.first_free
            });
            if !self.degrees.size().is_leap(path[length - 1], next) {
                on_jump(length);
            }
            length += self.degrees.run(next, &mut path[length..]);
        }
    }
}
