//! What is typed in the text fields and has not become a value yet.

use enumset::{EnumSet, EnumSetType, enum_set};

use super::notices::Refusal;
use crate::model::{Size, excerpt, message};
use crate::words::Wording;

#[derive(Debug, EnumSetType)]
pub(crate) enum Field {
    Width,
    Height,
    Start,
    End,
    PinStep,
    GoTo,
    Seed,
    RivalSeed,
    PictureWidth,
    LineWidth,
    Millimetres,
    PuzzleSeed,
    PuzzleCount,
}

impl Field {
    pub const SIZE: EnumSet<Self> = enum_set!(Self::Width | Self::Height);
    pub const PICTURE: EnumSet<Self> =
        enum_set!(Self::PictureWidth | Self::LineWidth | Self::Millimetres);
    /// The fields that say what is on the board.
    pub const QUESTION: EnumSet<Self> = enum_set!(
        Self::Width
            | Self::Height
            | Self::Start
            | Self::End
            | Self::Seed
            | Self::RivalSeed
            | Self::PuzzleCount
    );

    /// The element's `id`.
    pub fn id(self) -> String {
        format!("field-{}", self as u8)
    }
}

/// How typing in a field ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Commit {
    /// The focus moved on.
    Left,
    /// With the Enter key, or the field's own button.
    Entered,
}

struct Draft {
    field: Field,
    text: String,
    refusal: Option<Refusal>,
}

#[derive(Default)]
pub(crate) struct Fields(Vec<Draft>);

impl Fields {
    pub fn draft(&self, field: Field) -> Option<&str> {
        self.0.iter().find(|draft| draft.field == field).map(|draft| draft.text.as_str())
    }

    /// The first of these fields whose text was refused, and why.
    pub fn refusal(&self, among: EnumSet<Field>) -> Option<(Field, &Refusal)> {
        let mut drafts = self.0.iter().filter(|draft| among.contains(draft.field));
        drafts.find_map(|draft| Some((draft.field, draft.refusal.as_ref()?)))
    }

    pub(super) fn write(&mut self, field: Field, text: String) {
        self.clear(field.into());
        self.0.push(Draft { field, text, refusal: None });
    }

    /// Keeps the field's text, with the reason that it was refused.
    pub(super) fn refuse(&mut self, field: Field, refusal: Refusal) {
        if let Some(draft) = self.0.iter_mut().find(|draft| draft.field == field) {
            draft.refusal = Some(refusal);
        }
    }

    pub(super) fn withdraw_refusals(&mut self, among: EnumSet<Field>) {
        let drafts = self.0.iter_mut().filter(|draft| among.contains(draft.field));
        drafts.for_each(|draft| draft.refusal = None);
    }

    pub(super) fn clear(&mut self, fields: EnumSet<Field>) {
        self.0.retain(|draft| !fields.contains(draft.field));
    }
}

/// Reads a number as the page prints it.
pub(crate) fn read_number(
    text: &str,
    field: Field,
    range: std::ops::RangeInclusive<u32>,
    wording: Wording,
) -> Result<u32, Refusal> {
    let number = wording.read_number(text).and_then(|number| u32::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (text, first, last) = (excerpt(text), *range.start(), *range.end());
        Refusal(match field {
            Field::PinStep => message!("field-not-a-step", text, first, last),
            Field::PuzzleCount => message!("worksheet-count-refused", text, first, last),
            _ => message!("field-not-a-seed", text, first, last),
        })
    })
}

pub(crate) fn read_size(width: &str, height: &str, wording: Wording) -> Result<Size, Refusal> {
    let side = |text: &str, is_width: bool| {
        let cause = || message!("field-not-a-side", is_width, text = excerpt(text));
        wording.read_number(text).ok_or_else(cause)
    };
    Ok(format!("{}x{}", side(width, true)?, side(height, false)?).parse()?)
}
