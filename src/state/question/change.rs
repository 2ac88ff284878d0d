//! A new question, with a note for everything that gave way although nobody asked for that.

use enumset::{EnumSet, EnumSetType};

use super::wording::{pin_name, style_name, symmetry_name};
use crate::model::words::counted;
use crate::model::{Parts, Pin, Problem};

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
    pub notes: Vec<String>,
}

impl Change {
    /// `asked` are the parts that the user meant to change.
    pub fn new(old: &Problem, question: Problem, asked: EnumSet<Part>, from_zero: bool) -> Self {
        let unasked = Part::differing(old, &question) - asked;
        let notes =
            unasked.iter().filter_map(|part| part.note(old, &question, from_zero)).collect();
        Self { question, notes }
    }
}

impl Part {
    pub fn differing(old: &Problem, new: &Problem) -> EnumSet<Self> {
        let Parts { board, start, end, closed, pins, symmetry, style, variant } = old.parts();
        let changes = [
            (Self::Size, board.size() != new.size()),
            (Self::Holes, !board.holes().eq(new.board().holes())),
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
    fn note(self, old: &Problem, new: &Problem, from_zero: bool) -> Option<String> {
        Some(match self {
            Self::Size => format!("The board is now {}.", new.size()),
            Self::Holes => {
                let is_kept = |&hole: &_| new.size().contains(hole) && !new.board().contains(hole);
                let lost = old.board().holes().filter(|hole| !is_kept(hole)).count();
                (lost > 0).then(|| format!("Dropped {}.", counted(lost, "hole")))?
            }
            Self::Start => match old.chosen_start()? {
                start if new.board().contains(start) => {
                    format!("Dropped the start {start}, which has no tour here.")
                }
                start => format!("Dropped the start {start}: that square is gone."),
            },
            Self::End => format!("Dropped the end {}.", old.end()?),
            Self::Closed => old.is_closed().then(|| "Closed is now off.".to_owned())?,
            Self::Pins => {
                let is_lost = |pin: &Pin| new.pins().binary_search(pin).is_err();
                match old.pins().iter().copied().filter(is_lost).collect::<Vec<_>>()[..] {
                    [] => return None,
                    [pin] => format!("Dropped the pin {}.", pin_name(pin, from_zero)),
                    ref lost => format!("Dropped {}.", counted(lost.len(), "pin")),
                }
            }
            Self::Symmetry => format!("Dropped the {}.", symmetry_name(old.symmetry()?)),
            Self::Style => format!("The style is no longer {}.", style_name(old.style())),
            // It only numbers the tours of one question.
            Self::Variant => return None,
        })
    }
}
