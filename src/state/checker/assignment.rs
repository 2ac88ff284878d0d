//! What a class was asked for, as the teacher types it.

use crate::format::{ReadOptions, Requirements};
use crate::model::{Message, Size, Square, Worded, message, worded};
use crate::words::Wording;

worded! {
    /// A field of the assignment. One that is left empty asks for nothing.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Requirement {
        Size = "class-size",
        Start = "class-start",
        End = "class-end",
    }
}

impl Requirement {
    pub const ALL: [Self; 3] = [Self::Size, Self::Start, Self::End];
}

#[derive(Default)]
pub(crate) struct Assignment {
    /// In the order of [`Requirement::ALL`].
    pub texts: [String; 3],
    pub closed: bool,
}

impl Assignment {
    /// How the files are to be read, or else the field that is refused and why.
    pub(super) fn options(&self, wording: Wording) -> Result<ReadOptions, (Requirement, Message)> {
        let text = |field: Requirement| {
            Some(self.texts[field as usize].trim()).filter(|it| !it.is_empty())
        };
        let size = text(Requirement::Size).map(str::parse::<Size>).transpose();
        let size = size.map_err(|error| (Requirement::Size, error.message()))?;
        let square = |field| {
            text(field)
                .map(|it| read_square(it, size, wording))
                .transpose()
                .map_err(|cause| (field, cause))
        };
        let (start, end) = (square(Requirement::Start)?, square(Requirement::End)?);
        let required = Requirements { size, start, end, closed: self.closed };
        Ok(ReadOptions { size, required, axes: wording.naming.axes, ..ReadOptions::default() })
    }
}

fn read_square(text: &str, size: Option<Size>, wording: Wording) -> Result<Square, Message> {
    let Some(size) = size else {
        // Rows count from the top, so only a name is the same square on every board.
        return text.parse().map_err(|_| message!("class-name-or-size"));
    };
    let square = wording.on(size).read_square(text)?;
    if size.contains(square) { Ok(square) } else { Err(message!("mark-squares-off-board", size)) }
}
