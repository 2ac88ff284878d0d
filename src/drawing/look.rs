//! The ways to draw a board.

/// How a tour is drawn. It changes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Look {
    /// Chequers and numbers.
    Board,
    /// The path alone.
    Line,
    /// The path alone, in one colour.
    Ink,
}

impl Look {
    /// Every look.
    pub const ALL: &[Self] = &[Self::Board, Self::Line, Self::Ink];

    /// The word for it in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Line => "line",
            Self::Ink => "ink",
        }
    }
}
