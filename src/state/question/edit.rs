//! The edits of a question. Each changes one part and keeps the rest.

use enumset::EnumSet;

use super::change::{Change, Part};
use crate::model::words::{excerpt, grouped_number};
use crate::model::{Board, Pin, Problem, Shape, Size, Square, Style, Symmetry};
use crate::solver::Starts;
use crate::state::notices::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Resize(Size),
    Closed(bool),
    /// `None` leaves it to the solver.
    Start(Option<Square>),
    End(Option<Square>),
    /// Takes the place of any pin on its step or its square.
    AddPin(Pin),
    RemovePin(Pin),
    /// The same rectangle with other holes.
    Holes(Board),
    Cut(Shape),
    /// A drawing of a board, with the start that it marks.
    Draw(Board, Option<Square>),
    Symmetry(Option<Symmetry>),
    /// Removes the end, the holes, the pins and the symmetry.
    ClearConditions,
    Style(Style),
    AnotherTour,
}

impl Edit {
    /// The parts that the edit's label speaks of.
    pub fn subject(&self) -> EnumSet<Part> {
        match self {
            Self::Resize(_) => Part::Size.into(),
            Self::Closed(_) => Part::Closed.into(),
            Self::Start(_) => Part::Start.into(),
            Self::End(_) => Part::End.into(),
            Self::AddPin(_) | Self::RemovePin(_) => Part::Pins.into(),
            Self::Holes(_) | Self::Cut(_) => Part::Holes.into(),
            Self::Draw(_, None) => Part::Size | Part::Holes,
            Self::Draw(_, Some(_)) => Part::Size | Part::Holes | Part::Start,
            Self::Symmetry(_) => Part::Symmetry.into(),
            Self::ClearConditions => Part::End | Part::Holes | Part::Pins | Part::Symmetry,
            Self::Style(_) => Part::Style.into(),
            Self::AnotherTour => Part::Variant.into(),
        }
    }

    pub fn apply(self, old: &Problem, from_zero: bool) -> Result<Change, Refusal> {
        let (mut asked, same) = (self.subject(), old.clone());
        let question = match self {
            Self::Resize(size) if size == old.size() => same,
            Self::Resize(size) => with_working_start(resized(old, size)),
            Self::Closed(closed) => same.with_closed(closed),
            Self::Start(Some(start)) => same.with_start(start)?,
            Self::Start(None) => same.with_any_start(),
            Self::End(end) => same.with_end(end)?,
            Self::AddPin(new) => {
                // Moving a step is what was asked for. Taking another step's square is not.
                if old.pins().iter().any(|pin| pin.square() == new.square()) {
                    asked.clear();
                }
                let stays = |pin: &Pin| pin.step() != new.step() && pin.square() != new.square();
                same.with_pins(old.pins().iter().copied().filter(stays).chain([new]))?
            }
            Self::RemovePin(removed) => {
                same.with_pins(old.pins().iter().copied().filter(|&pin| pin != removed))?
            }
            Self::Holes(board) | Self::Draw(board, None) => same.with_board(board),
            Self::Draw(board, Some(start)) => same.with_board(board).with_start(start)?,
            Self::Cut(shape) => same.with_board(shape.problem(old.size()).board().clone()),
            Self::Symmetry(symmetry) => same.with_symmetry(symmetry),
            Self::ClearConditions => {
                let plain = same.with_board(Board::new(old.size())).with_symmetry(None);
                plain.with_end(None)?.with_pins([])?
            }
            Self::Style(style) => same.with_style(style),
            Self::AnotherTour => same.with_variant(old.variant().wrapping_add(1)),
        };
        Ok(Change::new(old, question, asked, from_zero))
    }
}

/// Squares keep their names.
fn resized(old: &Problem, size: Size) -> Problem {
    let holes = old.board().holes().filter(|&hole| size.contains(hole));
    old.clone().with_board(Board::new(size).with_holes(holes).unwrap_or(Board::new(size)))
}

/// Frees a start that only the new size has ruled out.
fn with_working_start(question: Problem) -> Problem {
    let is_ruled_out = |start| first_working_start(&question) != start;
    if question.chosen_start().is_some_and(is_ruled_out) {
        question.with_any_start()
    } else {
        question
    }
}

/// The question's own start, unless that is ruled out and one near the top left is not.
pub(crate) fn first_working_start(question: &Problem) -> Square {
    const MOST_TRIED: u32 = 50_000;
    let (starts, size) = (Starts::new(question), question.size());
    let others = (0..size.area().min(MOST_TRIED)).map(|index| size.square(index));
    let mut squares = std::iter::once(question.start()).chain(others);
    squares.find(|&square| starts.allows(square)).unwrap_or(question.start())
}

pub(crate) fn read_size(width: &str, height: &str) -> Result<Size, Refusal> {
    let side = |name: &str, text: &str| {
        let cause = || format!("The {name} \"{}\" is not a whole number.", excerpt(text));
        grouped_number(text).ok_or_else(cause)
    };
    Ok(format!("{}x{}", side("width", width)?, side("height", height)?).parse()?)
}
