//! The edits of a question. Each changes one part and keeps the rest.

use enumset::EnumSet;

use super::change::{Change, Part};
use super::resize::{cropped, fitted, shape_of, with_working_start};
use crate::model::{Board, Pin, Problem, Shape, Size, Square, Style, Symmetry, message};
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

    pub fn apply(self, old: &Problem) -> Result<Change, Refusal> {
        let (mut asked, same) = (self.subject(), old.clone());
        let mut is_cut_again = false;
        let question = match self {
            Self::Resize(size) if size == old.size() => same,
            Self::Resize(size) => {
                let board = match shape_of(old.board()).map(|shape| fitted(shape, size)) {
                    Some(Some(board)) => {
                        (asked, is_cut_again) = (asked | Part::Holes, true);
                        board
                    }
                    Some(None) => Board::new(size),
                    None => cropped(old.board(), size),
                };
                with_working_start(same.with_board(board))
            }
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
            Self::Cut(shape) => {
                // One shape replaces another. Holes that the user cut are named if they go.
                if shape_of(old.board()).is_none() {
                    asked.clear();
                }
                same.with_board(shape.problem(old.size()).board().clone())
            }
            Self::Symmetry(symmetry) => same.with_symmetry(symmetry),
            Self::ClearConditions => {
                let plain = same.with_board(Board::new(old.size())).with_symmetry(None);
                plain.with_end(None)?.with_pins([])?
            }
            Self::Style(style) => same.with_style(style),
            Self::AnotherTour => same.with_variant(old.variant().wrapping_add(1)),
        };
        let mut change = Change::new(old, question, asked);
        change.notes.extend(is_cut_again.then(|| message!("change-cut-again")));
        Ok(change)
    }
}
