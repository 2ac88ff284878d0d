//! The choices in the sharing dialog.

use super::Format;
use crate::model::{excerpt, message};
use crate::picture::{Design, PictureFormat};
use crate::state::fields::Field;
use crate::state::notices::Handled;
use crate::words::Wording;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choices {
    pub format: Format,
    pub design: Design,
    /// In pixels. `None` suits the board. The two formats have different limits.
    png_width: Option<u32>,
    gif_width: Option<u32>,
    pub link: LinkChoices,
    pub search_steps: u32,
}

/// What goes to the other person besides the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LinkChoices {
    pub step: bool,
    pub language: bool,
    /// The numbers written in a puzzle, which may give its answer away.
    pub entries: bool,
}

impl Default for LinkChoices {
    fn default() -> Self {
        Self { step: true, language: false, entries: false }
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            format: Format::Link,
            design: Design::default(),
            png_width: None,
            gif_width: None,
            link: LinkChoices::default(),
            search_steps: 100,
        }
    }
}

impl Choices {
    /// The design, without what the format cannot have.
    pub fn fitted_design(&self) -> Design {
        match self.format {
            Format::Picture(PictureFormat::Gif) => {
                Design { transparent: false, millimetres: None, ..self.design }
            }
            _ => self.design,
        }
    }

    /// The value of one of [`Field::PICTURE`].
    pub fn value_of(mut self, field: Field) -> Option<u32> {
        *self.place_of(field)
    }

    pub fn take(&mut self, field: Field, text: &str, wording: Wording) -> Handled {
        let range = match (field, self.format) {
            (Field::LineWidth, _) => Design::LINE_WIDTHS,
            (Field::Millimetres, _) => Design::MILLIMETRES,
            (_, Format::Picture(format)) => PictureFormat::NARROWEST..=format.most_pixels().0,
            _ => PictureFormat::NARROWEST..=PictureFormat::Png.most_pixels().0,
        };
        let number = wording.read_number(text).and_then(|number| u32::try_from(number).ok());
        let number = number.filter(|number| range.contains(number));
        if number.is_none() && !text.trim().is_empty() {
            let (text, (least, most)) = (excerpt(text), range.into_inner());
            return Err(match field {
                Field::LineWidth => message!("share-not-a-line-width", text, least, most),
                Field::Millimetres => message!("share-not-millimetres", text, least, most),
                _ => message!("share-not-pixels", text, least, most),
            }
            .into());
        }
        *self.place_of(field) = number;
        Ok(())
    }

    fn place_of(&mut self, field: Field) -> &mut Option<u32> {
        match (field, self.format) {
            (Field::LineWidth, _) => &mut self.design.line_width,
            (Field::Millimetres, _) => &mut self.design.millimetres,
            (_, Format::Picture(PictureFormat::Gif)) => &mut self.gif_width,
            _ => &mut self.png_width,
        }
    }
}
