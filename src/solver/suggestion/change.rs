//! One change to a question.

use crate::model::{Board, Pin, Problem, Size, Square};

/// It alters what it names, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Change {
    RemovePin(Pin),
    RemovePins,
    /// The tour need not be closed.
    Open,
    End(Square),
    AnyEnd,
    Start(Square),
    /// Only tried: a suggestion names the start that was found.
    AnyStart,
    FillHole(Square),
    MoveHole {
        from: Square,
        to: Square,
    },
    FillHoles,
    /// Holes and conditions stay on the squares of the same names.
    Size(Size),
    DropSymmetry,
}

impl Change {
    /// Whether it gives up all of something of which a part might have been enough.
    pub(super) fn is_sweeping(self) -> bool {
        matches!(self, Self::RemovePins | Self::FillHoles)
    }

    /// The changed question, unless something that the change does not name would be lost.
    pub(super) fn apply(self, problem: Problem) -> Option<Problem> {
        let board = problem.board().clone();
        let without = |filled: Square| {
            let filled = board.size().index(filled);
            let holes = board.hole_indices().iter().copied().filter(|&hole| hole != filled);
            Board::from_indices(board.size(), holes.collect()).ok()
        };
        match self {
            Self::RemovePin(pin) => {
                let others = problem.pins().iter().copied().filter(|&other| other != pin);
                problem.clone().with_pins(others).ok()
            }
            Self::RemovePins => problem.with_pins([]).ok(),
            Self::Open => Some(problem.with_closed(false)),
            Self::End(end) => problem.with_end(Some(end)).ok(),
            Self::AnyEnd => problem.with_end(None).ok(),
            Self::Start(start) => problem.with_start(start).ok(),
            Self::AnyStart => Some(problem.with_any_start()),
            Self::FillHole(hole) => on_board(problem, without(hole)?),
            Self::MoveHole { from, to } => on_board(problem, without(from)?.with_holes([to]).ok()?),
            Self::FillHoles => on_board(problem, Board::new(board.size())),
            Self::Size(size) => on_board(problem, Board::new(size).with_holes(board.holes()).ok()?),
            Self::DropSymmetry => Some(problem.with_symmetry(None)),
        }
    }
}

fn on_board(problem: Problem, board: Board) -> Option<Problem> {
    let moved = problem.clone().with_board(board);
    (moved.clone().with_board(problem.board().clone()) == problem).then_some(moved)
}
