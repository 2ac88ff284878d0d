//! Reading a board as people draw it: a row to a line, and a symbol to a square.

mod alphabet;
mod error;
mod rows;

use alphabet::Alphabet;
pub use error::MaskError;
use rows::Drawing;

use crate::model::{Board, ProblemError, Square};

/// A board that was drawn, and how the drawing was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    board: Board,
    start: Option<Square>,
    reading: String,
}

impl Mask {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The square that is marked `1` or `s`.
    pub fn start(&self) -> Option<Square> {
        self.start
    }

    /// How it was read, such as `3x3, with "0" as a square and "-" as a hole`.
    pub fn reading(&self) -> &str {
        &self.reading
    }
}

/// Reads a drawing of a board. One that could mean two boards is refused.
///
/// ```
/// let mask = knights_tour::read_mask("1 0 0\n0   0\n0 0 0")?;
/// assert_eq!((mask.board().square_count(), mask.start()), (8, "a3".parse().ok()));
/// assert_eq!(mask.reading(), r#"3x3, with "0" as a square and a blank as a hole, starting on a3"#);
/// # Ok::<(), knights_tour::MaskError>(())
/// ```
pub fn read_mask(text: &str) -> Result<Mask, MaskError> {
    let text = rows::tidied(text);
    let alphabet = Alphabet::of(&text)?;
    let drawing = Drawing::new(&text, &alphabet.symbols)?;
    let start = alphabet.start.and_then(|mark| drawing.find(mark));
    let (square, board) = alphabet.choose(&drawing, start)?;

    let others = alphabet.symbols.iter().filter(|&&symbol| symbol != square);
    let mut holes: Vec<String> = others.map(|symbol| format!("\"{symbol}\"")).collect();
    holes.extend(drawing.has_blanks().then(|| "a blank".into()));
    let mut reading = format!("{}, with \"{square}\" as a square", board.size());
    if !holes.is_empty() {
        reading += &format!(" and {} as a hole", holes.join(" or "));
    }
    if drawing.ignores_uneven_spaces() {
        reading += ", ignoring spaces";
    }
    if let Some(start) = start {
        reading += &format!(", starting on {start}");
    }
    Ok(Mask { board, start, reading })
}

/// `None` unless the text is meant as a drawing of a board, rather than as a tour.
pub(crate) fn as_mask(text: &str) -> Option<Result<Mask, MaskError>> {
    if !text.chars().all(alphabet::may_be_drawn) || rows::lines(text).nth(2).is_none() {
        return None;
    }
    match read_mask(text) {
        // A grid that shows only its first step has the same symbols.
        Ok(mask) if mask.board.square_count() == 1 => None,
        Err(MaskError::Board(ProblemError::NoSquares)) => None,
        outcome => Some(outcome),
    }
}

#[cfg(test)]
mod tests;
