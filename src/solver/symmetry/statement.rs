//! The sentences of the proofs that no tour has a symmetry.

use crate::model::{Message, Size, Square, Symmetry, message, worded};

worded! {
    pub(super) enum Asymmetry {
        NotSquare { motion: Message, size: Size } = "asymmetry-not-square",
        Holes { motion: Message, hole: Square, image: Square } = "asymmetry-holes",
        OddLoop { squares: u32 } = "asymmetry-odd-loop",
        MustSlide = "asymmetry-must-slide",
        MustSlideOrReverse { motion: Message } = "asymmetry-must-slide-or-reverse",
        SlideFixes { motion: Message, square: Square } = "asymmetry-slide-fixes",
        EvenSlide { motion: Message, moves: u32 } = "asymmetry-even-slide",
        OddSlide { motion: Message, moves: u32 } = "asymmetry-odd-slide",
        ReversedLoop { stays: Message } = "asymmetry-reversed-loop",
        ReversedPath { motion: Message, stays: Message } = "asymmetry-reversed-path",
        LeavesNothing { motion: Message } = "asymmetry-leaves-nothing",
        LeavesMoves { motion: Message, moves: usize } = "asymmetry-leaves-moves",
        LeavesSquares { motion: Message, squares: usize } = "asymmetry-leaves-squares",
        OpenQuarterTurn = "asymmetry-open-quarter-turn",
        EndStays { motion: Message, end: Square } = "asymmetry-end-stays",
        WrongEnd { motion: Message, start: Square, image: Square, end: Square }
            = "asymmetry-wrong-end",
        QuarterTurnSides = "asymmetry-quarter-turn-sides",
        LeftRightSides = "asymmetry-left-right-sides",
        TopBottomSides = "asymmetry-top-bottom-sides",
        OpenCase { motion: Message, start: Square, end: Square } = "asymmetry-open-case",
        SlidCase { motion: Message } = "asymmetry-slid-case",
        ClockwiseCase = "asymmetry-clockwise-case",
        AnticlockwiseCase = "asymmetry-anticlockwise-case",
        ClosedCase = "asymmetry-closed-case",
        Partners = "asymmetry-partners",
        Exhausted { motion: Message } = "asymmetry-exhausted",
    }
}

/// "the half turn", for the middle of a sentence.
pub(super) fn the(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::QuarterTurn => message!("motion-quarter-turn"),
        Symmetry::HalfTurn => message!("motion-half-turn"),
        _ => message!("motion-mirror"),
    }
}
