//! What is settled about a tour before its look is chosen.

use crate::model::{Board, Index, Symmetry, Tour};

/// The ends of a tour and the moves that it must have. All else is free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Frame {
    pub board: Board,
    pub symmetry: Option<Symmetry>,
    /// The first squares, which include the start.
    pub moves: Vec<Index>,
    /// An open tour with a symmetry always has its end chosen.
    pub end: Option<Index>,
    pub closed: bool,
    /// The moves that the symmetry takes to themselves.
    pub centre_moves: Vec<(Index, Index)>,
}

impl Frame {
    /// The frame that a tour fits, unless it has pins between its ends, which no frame can hold.
    pub fn of(tour: &Tour) -> Option<Self> {
        let (problem, path) = (tour.problem(), tour.path());
        let steps = path.len() as u32;
        if steps <= 4 || problem.pins().iter().any(|pin| (2..steps).contains(&pin.step())) {
            return None;
        }
        let (first, last, closed) = (path[0], path[path.len() - 1], tour.is_closed());
        let mut centre_moves = Vec::new();
        if let Some(symmetry) = problem.symmetry() {
            let moves = path.windows(2).map(|pair| (pair[0], pair[1]));
            let is_central = |&(from, to): &_| symmetry.image(tour.size(), from) == Some(to);
            centre_moves.extend(moves.chain(closed.then_some((last, first))).filter(is_central));
        }
        let is_end_chosen = problem.required_steps().any(|pin| pin.step() == steps);
        Some(Self {
            board: problem.board().clone(),
            symmetry: problem.symmetry(),
            moves: vec![first],
            end: (is_end_chosen || !closed).then_some(last),
            closed,
            centre_moves,
        })
    }

    pub fn start(&self) -> Index {
        self.moves[0]
    }

    /// The moves that every tour in this frame has, apart from their images.
    pub fn required_moves(&self) -> impl Iterator<Item = (Index, Index)> {
        let home = self.end.filter(|_| self.closed).map(|end| (end, self.start()));
        let made = self.moves.windows(2).map(|pair| (pair[0], pair[1]));
        made.chain(home).chain(self.centre_moves.iter().copied())
    }
}
