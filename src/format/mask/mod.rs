//! Reading a board as people draw it: a row to a line, and a symbol to a square.

mod alphabet;
mod error;
mod rows;
mod tidy;

use alphabet::{Alphabet, is_one_piece};
pub use error::MaskError;
use rows::Drawing;
use tidy::{PIN, Tidied, tidied};

use super::read::{ReadError, Report};
use crate::model::{Board, Join, Message, Pin, Problem, ProblemError, Square, message};
use crate::words::Wording;

/// Looking at a larger drawing the other way round would take longer than its tour.
const MOST_CELLS_SECOND_GUESSED: u32 = 250_000;

/// A board that was drawn, and how the drawing was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    problem: Problem,
    reading: String,
}

impl Mask {
    /// The board.
    pub fn board(&self) -> &Board {
        self.problem.board()
    }

    /// The square that is marked `1` or `s`.
    pub fn start(&self) -> Option<Square> {
        self.problem.chosen_start()
    }

    /// The whole question: the board, with the start, the end and the pins that are marked on it.
    pub fn problem(&self) -> &Problem {
        &self.problem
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
    let DrawnBoard { problem, reading, .. } = DrawnBoard::read(text, false)?;
    Ok(Mask { problem, reading: Wording::default().say(reading) })
}

/// A [`Mask`] before it is put in words.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct DrawnBoard {
    pub problem: Problem,
    pub reading: Message,
    /// Whether the holes could well be meant as the board, or were taken for it.
    pub may_swap: bool,
}

impl DrawnBoard {
    /// `swaps` takes the other of two symbols for the squares.
    pub fn read(text: &str, swaps: bool) -> Result<Self, MaskError> {
        Self::of(&tidied(text)?, swaps)
    }

    fn of(Tidied { text, steps }: &Tidied, swaps: bool) -> Result<Self, MaskError> {
        let alphabet = Alphabet::of(text)?;
        let drawing = Drawing::new(text, &alphabet.symbols)?;
        let [start, end] = [alphabet.start, alphabet.end].map(|mark| drawing.find(mark?));
        let (mut square, mut board) = alphabet.choose(&drawing, start, !steps.is_empty())?;
        let other = alphabet.other_than(square);
        if let Some(other) = other.filter(|_| swaps) {
            (square, board) = (other, alphabet.board(&drawing, other)?);
        }
        let has_better = |other| {
            let is_mostly_holes = 3 * board.holes().len() > board.square_count() as usize;
            board.size().area() <= MOST_CELLS_SECOND_GUESSED
                && (is_mostly_holes || !is_one_piece(&board))
                && alphabet.board(&drawing, other).is_ok_and(|it| is_one_piece(&it))
        };
        let may_swap = other.is_some_and(|other| swaps || has_better(other));

        let quoted = |symbol: char| message!("mask-quoted", symbol = symbol.to_string());
        let others = alphabet.symbols.iter().filter(|&&symbol| symbol != square);
        let mut holes: Vec<Message> = others.copied().map(quoted).collect();
        holes.extend(drawing.has_blanks().then(|| message!("mask-blank")));
        let (size, square) = (board.size(), quoted(square));
        let reading = [
            Some(match holes.is_empty() {
                true => message!("mask-read", size, square),
                false => {
                    message!("mask-read-with-holes", size, square, holes = Join::Or.list(holes))
                }
            }),
            drawing.ignores_uneven_spaces().then(|| message!("mask-ignoring-spaces")),
            start.map(|square| message!("mask-starting-on", square)),
            end.map(|square| message!("mask-ending-on", square)),
            (!steps.is_empty()).then(|| message!("mask-with-pins", count = steps.len())),
        ];
        let reading = message!("verbatim", text = Join::Commas.list(reading.into_iter().flatten()));

        let pinned = drawing.cells().filter(|cell| cell.1 == PIN);
        let pins = steps.iter().zip(pinned).map(|(&step, (at, _))| Pin::new(step, size.square(at)));
        let problem = Problem::from(board).with_any_start().with_end(end)?.with_pins(pins)?;
        let problem = start.map_or(Ok(problem.clone()), |start| problem.with_start(start))?;
        Ok(Self { problem, reading: reading.on(size), may_swap })
    }
}

/// `None` unless the text, which was `checked` as a tour, is meant as a drawing of a board.
pub(crate) fn as_drawing(
    text: &str,
    checked: &Result<Report, ReadError>,
    swaps: bool,
) -> Option<Result<DrawnBoard, MaskError>> {
    let has_moves =
        |it: &Report| it.path().windows(2).any(|pair| it.board().size().is_leap(pair[0], pair[1]));
    if checked.as_ref().is_ok_and(has_moves) {
        return None;
    }
    let tidied = tidied(text).ok()?;
    let is_puzzle = matches!(checked, Err(ReadError::Puzzle));
    rows::lines(&tidied.text).nth(2).filter(|_| tidied.steps.is_empty() || is_puzzle)?;
    match DrawnBoard::of(&tidied, swaps) {
        // A grid that shows only its first step has the same symbols.
        Ok(drawn) if drawn.problem.board().square_count() == 1 => None,
        Err(MaskError::Board(ProblemError::NoSquares) | MaskError::Symbol(..)) => None,
        outcome => Some(outcome),
    }
}

#[cfg(test)]
mod tests;
