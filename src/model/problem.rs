//! The question: a board, a start and the conditions on the tour.

use super::{Board, Index, Pin, ProblemError, Size, Square, Style, Symmetry};

/// A well-formed question. It may still have no tour: that is for the solver to say.
///
/// ```
/// use knights_tour::{Board, Problem, Size};
///
/// let board = Board::new(Size::CHESSBOARD).with_holes(["c3".parse()?, "c4".parse()?])?;
/// let problem = Problem::new(board, "a1".parse()?)?
///     .with_closed(true)
///     .with_pins(["10:e4".parse()?])?;
/// assert_eq!(problem.board().square_count(), 62);
/// assert!(problem.with_end(Some("c3".parse()?)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Problem {
    board: Board,
    /// `None` leaves the start to the solver.
    start: Option<Square>,
    end: Option<Square>,
    closed: bool,
    pins: Vec<Pin>,
    symmetry: Option<Symmetry>,
    style: Style,
    variant: u32,
}

/// Every part of a question. Code that must handle them all takes this apart with no `..`, so that
/// a condition added later stops the build there.
pub(crate) struct Parts<'a> {
    pub board: &'a Board,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub closed: bool,
    pub pins: &'a [Pin],
    pub symmetry: Option<Symmetry>,
    pub style: Style,
    pub variant: u32,
}

impl Problem {
    /// Asks for any tour of `board` from `start`.
    pub fn new(board: Board, start: Square) -> Result<Self, ProblemError> {
        require_on_board(&board, "start", start)?;
        Ok(Self { start: Some(start), ..Self::from(board) })
    }

    /// The same question from another start.
    pub fn with_start(self, start: Square) -> Result<Self, ProblemError> {
        require_on_board(&self.board, "start", start)?;
        Ok(Self { start: Some(start), ..self })
    }

    /// The same question from whichever start has a tour, [`Problem::start`] if that has one.
    pub fn with_any_start(self) -> Self {
        Self { start: None, ..self }
    }

    /// The same question on another board, less whatever is not on it.
    pub(crate) fn with_board(mut self, board: Board) -> Self {
        self.start = self.start.filter(|&start| board.contains(start));
        self.end = self.end.filter(|&end| board.contains(end));
        self.pins.retain(|pin| board.contains(pin.square()) && pin.step() <= board.square_count());
        Self { board, ..self }
    }

    /// The same question with these squares as holes too, unless it needs one of them.
    pub(crate) fn without(&self, squares: &[Index]) -> Option<Self> {
        let size = self.size();
        let board =
            Board::from_indices(size, [self.board.hole_indices(), squares].concat()).ok()?;
        let rest = self.clone().with_board(board);
        ((rest.start, rest.end, &rest.pins) == (self.start, self.end, &self.pins)).then_some(rest)
    }

    /// Chooses the last square, or leaves it free.
    pub fn with_end(self, end: Option<Square>) -> Result<Self, ProblemError> {
        end.map_or(Ok(()), |end| require_on_board(&self.board, "end", end))?;
        Ok(Self { end, ..self })
    }

    /// Whether the last square must be a knight's move from the first.
    pub fn with_closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Replaces the pins.
    pub fn with_pins(self, pins: impl IntoIterator<Item = Pin>) -> Result<Self, ProblemError> {
        let mut pins: Vec<Pin> = pins.into_iter().collect();
        let steps = self.board.square_count();
        for &pin in &pins {
            require_on_board(&self.board, "pin", pin.square())?;
            if !(1..=steps).contains(&pin.step()) {
                return Err(ProblemError::NoSuchStep { pin, steps });
            }
        }
        pins.sort_unstable();
        pins.dedup();
        Ok(Self { pins, ..self })
    }

    /// Requires a motion of the board to leave the tour's lines where they were.
    pub fn with_symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, ..self }
    }

    /// Prefers tours of this style.
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Picks another tour for the same question.
    pub fn with_variant(self, variant: u32) -> Self {
        Self { variant, ..self }
    }

    /// The squares to visit.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's rectangle.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The square of step 1. Where any start will do, it is the one to try first: a pin on step 1,
    /// or else the board's first square.
    pub fn start(&self) -> Square {
        self.start.or(self.pinned_start()).unwrap_or_else(|| self.board.first_square())
    }

    /// The square of step 1, unless any start will do.
    pub fn chosen_start(&self) -> Option<Square> {
        self.start
    }

    /// The chosen last square.
    pub fn end(&self) -> Option<Square> {
        self.end
    }

    /// Whether the tour must be closed.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The pins, by step.
    pub fn pins(&self) -> &[Pin] {
        &self.pins
    }

    /// The symmetry that the tour must have.
    pub fn symmetry(&self) -> Option<Symmetry> {
        self.symmetry
    }

    /// The style that is preferred.
    pub fn style(&self) -> Style {
        self.style
    }

    /// The pins, and the chosen end as one more, by step.
    pub(crate) fn required_steps(&self) -> impl Iterator<Item = Pin> {
        let end = self.end.map(|end| Pin::new(self.board.square_count(), end));
        self.pins.iter().copied().chain(end)
    }

    pub(crate) fn parts(&self) -> Parts<'_> {
        let &Self { ref board, start, end, closed, ref pins, symmetry, style, variant } = self;
        Parts { board, start, end, closed, pins, symmetry, style, variant }
    }

    /// The square of the pin on step 1, if there is one.
    pub(crate) fn pinned_start(&self) -> Option<Square> {
        self.pins.first().filter(|pin| pin.step() == 1).map(|pin| pin.square())
    }

    /// Which of the question's tours is wanted.
    pub fn variant(&self) -> u32 {
        self.variant
    }
}

/// Any tour of the board from its first square.
impl From<Board> for Problem {
    fn from(board: Board) -> Self {
        Self {
            start: Some(board.first_square()),
            board,
            end: None,
            closed: false,
            pins: Vec::new(),
            symmetry: None,
            style: Style::default(),
            variant: 0,
        }
    }
}

fn require_on_board(board: &Board, role: &'static str, square: Square) -> Result<(), ProblemError> {
    let size = board.size();
    if !size.contains(square) {
        Err(ProblemError::OffBoard { role, square, size })
    } else if !board.contains(square) {
        Err(ProblemError::OnHole { role, square })
    } else {
        Ok(())
    }
}
