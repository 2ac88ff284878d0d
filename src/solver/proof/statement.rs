//! The sentences of which refusals are made, with their squares and numbers.

use crate::model::{Join, Message, Size, Square, Step, message, worded};

worded! {
    /// One step of the argument that there is no tour.
    pub enum Proof {
        Alternation = "proof-alternation",
        ColoursDiffer { dark: u32, light: u32 } = "proof-colours-differ",
        ColoursUnequal { dark: u32, light: u32 } = "proof-colours-unequal",
        ColourOfEnds { dark: u32, light: u32, ends_dark: bool } = "proof-colour-of-ends",
        ColourOfStep { step: Step, dark: bool } = "proof-colour-of-step",
        ColourOfSquare { square: Square, dark: bool } = "proof-colour-of-square",
        ColourAfter { earlier: Step, from: Square, from_dark: bool, later: Message, dark: bool }
            = "proof-colour-after",

        TooFar { from: Square, to: Square, fewest: u32, earlier: Step, later: Message, moves: u32 }
            = "proof-too-far",
        StepOnTwoSquares { step: Step, one: Square, other: Square } = "proof-step-on-two-squares",
        PinMissed { step: Step, square: Square, made: Square } = "proof-pin-missed",
        SquareAtTwoSteps { square: Square, earlier: Step, step: Step }
            = "proof-square-at-two-steps",

        OneAcross = "proof-one-across",
        TwoAcross = "proof-two-across",
        LoneCentre { square: Square } = "proof-lone-centre",
        Cramped { size: Size } = "proof-cramped",
        NeverAnEnd { size: Size, square: Square } = "proof-never-an-end",
        SchwenkOdd { squares: u32 } = "proof-schwenk-odd",
        SchwenkFour = "proof-schwenk-four",
        SchwenkThreeByEight = "proof-schwenk-three-by-eight",

        FourLines = "proof-four-lines",
        FourLinesClosed = "proof-four-lines-closed",
        FourLinesEnd { square: Square } = "proof-four-lines-end",
        FourLinesStep { step: Step, square: Square, outer: bool } = "proof-four-lines-step",
        TwoGroups { dark_outer: u32, light_inner: u32, light_outer: u32, dark_inner: u32 }
            = "proof-two-groups",
        StaysMissEnds { pins: bool } = "proof-stays-miss-ends",
        StaysMissMoves { pins: bool } = "proof-stays-miss-moves",

        Isolated { square: Square } = "proof-isolated",
        NoMoveFrom { square: Square } = "proof-no-move-from",
        NoMoveTo { square: Square } = "proof-no-move-to",
        NoMoveLeftTo { square: Square } = "proof-no-move-left-to",
        DeadEnd { square: Square, only: Square } = "proof-dead-end",
        NotTheEnd { end: Square } = "proof-not-the-end",
        NotBesideStart = "proof-not-beside-start",
        NotLastColour { dark: bool } = "proof-not-last-colour",
        TwoDeadEnds { squares: Vec<Square> } = "proof-two-dead-ends",
        ThreeDeadEnds { squares: Vec<Square> } = "proof-three-dead-ends",
        NoWayBack { start: Square } = "proof-no-way-back",
        Overloaded { squares: Vec<Square>, square: Square } = "proof-overloaded",
        OneMoveFromStart { square: Square } = "proof-one-move-from-start",
        OneMoveToEnd = "proof-one-move-to-end",
        TwoMovesEach = "proof-two-moves-each",
        OneColour { squares: Message, dark: bool } = "proof-one-colour",
        Shortage { needed: u32, offered: u32 } = "proof-shortage",
        NoStartAmong { squares: Message } = "proof-no-start-among",

        Split { squares: Message } = "proof-split",
        CutOffByStart { start: Square, squares: Message } = "proof-cut-off-by-start",
        CutOffByForce { squares: Message } = "proof-cut-off-by-force",

        Exhausted { pins: bool } = "proof-exhausted",
        ExhaustedFrom { square: Square, pins: bool } = "proof-exhausted-from",
        ExhaustedFromEveryStart { pins: bool } = "proof-exhausted-from-every-start",
        Trouble { squares: Message } = "proof-trouble",
        AnyStartOfLoop { start: Square } = "proof-any-start-of-loop",
        Backwards { end: Square } = "proof-backwards",
    }
}

/// Names the first few of `count` squares. A reason never relies on their being marked on a board.
pub fn first_few(squares: &[Square], count: usize) -> Message {
    const MOST_NAMED: usize = 6;
    if count <= MOST_NAMED {
        return message!("verbatim", text = squares.to_vec());
    }
    let named = Join::Commas.list(squares.iter().copied().take(MOST_NAMED - 1));
    message!("squares-and-more", squares = named, more = count - (MOST_NAMED - 1))
}
