//! A new question, with a note for everything that gave way although nobody asked for that.

use enumset::{EnumSet, EnumSetType};

use super::wording::{pin_name, symmetry_name};
use crate::model::{Message, Parts, Pin, Problem, message};

/// A part of a question.
#[derive(Debug, EnumSetType)]
pub(crate) enum Part {
    Size,
    Holes,
    Start,
    End,
    Closed,
    Pins,
    Symmetry,
    Style,
    Variant,
}

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub question: Problem,
    pub notes: Vec<Message>,
}

impl Change {
    /// `asked` are the parts that the user meant to change.
    pub fn new(old: &Problem, question: Problem, asked: EnumSet<Part>) -> Self {
        let unasked = Part::differing(old, &question) - asked;
        // What is gone is named as the user last saw it: rows count from the old board's top.
        let note = |part: Part| Some(part.note(old, &question)?.on(old.size()));
        let notes = unasked.iter().filter_map(note).collect();
        Self { question, notes }
    }
}

impl Part {
    pub fn differing(old: &Problem, new: &Problem) -> EnumSet<Self> {
        let Parts { board, start, end, closed, pins, symmetry, style, variant } = old.parts();
        let changes = [
            (Self::Size, board.size() != new.size()),
            (Self::Holes, board != new.board() && !board.holes().eq(new.board().holes())),
            (Self::Start, start != new.chosen_start()),
            (Self::End, end != new.end()),
            (Self::Closed, closed != new.is_closed()),
            (Self::Pins, pins != new.pins()),
            (Self::Symmetry, symmetry != new.symmetry()),
            (Self::Style, style != new.style()),
            (Self::Variant, variant != new.variant()),
        ];
        changes.into_iter().filter_map(|(part, has_changed)| has_changed.then_some(part)).collect()
    }

    /// What became of this part, if the user had chosen anything that is now gone.
    fn note(self, old: &Problem, new: &Problem) -> Option<Message> {
        Some(match self {
            Self::Size => message!("change-size", size = new.size()),
            Self::Holes => {
                let is_kept = |&hole: &_| new.size().contains(hole) && !new.board().contains(hole);
                let holes = old.board().holes().filter(|hole| !is_kept(hole)).count();
                (holes > 0).then(|| message!("change-holes", holes))?
            }
            Self::Start => match old.chosen_start()? {
                start if new.board().contains(start) => message!("change-start-fails", start),
                start => message!("change-start-gone", start),
            },
            Self::End => message!("change-end", end = old.end()?),
            Self::Closed => old.is_closed().then(|| message!("change-closed"))?,
            Self::Pins => {
                let is_lost = |pin: &Pin| new.pins().binary_search(pin).is_err();
                match old.pins().iter().copied().filter(is_lost).collect::<Vec<_>>()[..] {
                    [] => return None,
                    [pin] => message!("change-pin", pin = pin_name(pin)),
                    ref lost => message!("change-pins", pins = lost.len()),
                }
            }
            Self::Symmetry => {
                message!("change-symmetry", symmetry = symmetry_name(old.symmetry()?))
            }
            Self::Style => message!("change-style", style = old.style().name()),
            // It only numbers the tours of one question.
            Self::Variant => return None,
        })
    }
}
