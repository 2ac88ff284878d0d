//! One change to a question.

use super::pins::at_fault;
use crate::model::{Board, Index, Pin, Problem, Size, Square};

/// It alters what it names, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Amendment {
    RemovePin(Pin),
    /// This many, which are too many to name.
    RemoveFaultyPins(u32),
    RemovePins,
    MovePin {
        pin: Pin,
        step: u32,
    },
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
    CutHole(Square),
    /// The squares, this many, to which the symmetry takes a hole.
    CutImages(u32),
    /// Holes and conditions stay on the squares of the same names.
    Size(Size),
    DropSymmetry,
}

impl Amendment {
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
            Self::RemovePin(pin) => replace_pins(problem, &[pin], None),
            Self::RemoveFaultyPins(_) => {
                let faulty: Vec<Pin> = at_fault(&problem, 0).iter().map(|fault| fault.0).collect();
                replace_pins(problem, &faulty, None)
            }
            Self::MovePin { pin, step } => {
                replace_pins(problem, &[pin], Some(Pin::new(step, pin.square())))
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
            Self::CutHole(square) => problem.without(&[board.size().index(square)]),
            Self::CutImages(_) => problem.without(&missing_images(&problem)),
            Self::Size(size) => on_board(problem, Board::new(size).with_holes(board.holes()).ok()?),
            Self::DropSymmetry => Some(problem.with_symmetry(None)),
        }
    }
}

/// `old` is in order. Fails if another change has taken one of them already.
fn replace_pins(problem: Problem, old: &[Pin], new: Option<Pin>) -> Option<Problem> {
    let mut pins = problem.pins().to_vec();
    pins.retain(|pin| old.binary_search(pin).is_err());
    let has_all = pins.len() + old.len() == problem.pins().len();
    problem.with_pins(pins.into_iter().chain(new)).ok().filter(|_| has_all)
}

/// The squares that would have to be holes for the holes to have the question's symmetry.
pub(super) fn missing_images(problem: &Problem) -> Vec<Index> {
    let (board, Some(symmetry)) = (problem.board(), problem.symmetry()) else { return Vec::new() };
    let images = board.hole_indices().iter().flat_map(|&hole| symmetry.images(board.size(), hole));
    let mut missing: Vec<Index> = images.filter(|&image| !board.is_hole(image)).collect();
    missing.sort_unstable();
    missing.dedup();
    missing
}

fn on_board(problem: Problem, board: Board) -> Option<Problem> {
    let moved = problem.clone().with_board(board);
    (moved.clone().with_board(problem.board().clone()) == problem).then_some(moved)
}
