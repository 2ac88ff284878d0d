//! A drag of the holes tool, which becomes one edit when it ends.

use crate::model::{Board, Index, Problem, Symmetry};

pub(super) struct Stroke {
    pub board: Board,
    digs: bool,
    last: Index,
    symmetry: Option<Symmetry>,
}

impl Stroke {
    /// It digs holes or fills them, whichever changes its first square.
    pub fn begin(question: &Problem, at: Index) -> Self {
        let board = question.board().clone();
        Self { digs: !board.is_hole(at), board, last: at, symmetry: question.symmetry() }
    }

    /// Goes on in a straight line, since a quick drag skips squares.
    pub fn extend(&mut self, to: Index) {
        let size = self.board.size();
        let (from, end) = (size.row_and_column(self.last), size.row_and_column(to));
        let length = from.0.abs_diff(end.0).max(from.1.abs_diff(end.1)).max(1);
        let between = |from: u32, to: u32, gone: u32| {
            (from * (length - gone) + to * gone + length / 2) / length
        };
        let line = (0..=length)
            .map(|gone| size.index_at(between(from.0, end.0, gone), between(from.1, end.1, gone)));
        let mut squares: Vec<Index> = line.flat_map(|square| self.with_images(square)).collect();
        let mut holes = self.board.hole_indices().to_vec();
        if self.digs {
            holes.append(&mut squares);
        } else {
            squares.sort_unstable();
            holes.retain(|hole| squares.binary_search(hole).is_err());
        }
        self.last = to;
        // The last square cannot be removed.
        if let Ok(board) = Board::from_indices(size, holes) {
            self.board = board;
        }
    }

    /// A square, and those that the symmetry matches with it.
    fn with_images(&self, square: Index) -> impl Iterator<Item = Index> {
        let images = move |symmetry: Symmetry| symmetry.images(self.board.size(), square);
        self.symmetry.into_iter().flat_map(images).chain([square])
    }
}
