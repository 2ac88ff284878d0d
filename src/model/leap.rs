//! The knight's eight moves.

/// A knight's move. Rows count from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leap {
    pub rows: i32,
    pub columns: i32,
}

const fn leap(rows: i32, columns: i32) -> Leap {
    Leap { rows, columns }
}

/// The textbook order, which links and backtracking both fix. Leap `i ^ 4` undoes leap `i`.
pub(crate) const LEAPS: [Leap; 8] = [
    leap(2, 1),
    leap(1, 2),
    leap(-1, 2),
    leap(-2, 1),
    leap(-2, -1),
    leap(-1, -2),
    leap(1, -2),
    leap(2, -1),
];
