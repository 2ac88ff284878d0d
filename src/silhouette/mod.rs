//! A board in the shape of a picture or a word.

mod bridges;
mod ink;
mod png;
mod stencil;
#[cfg(test)]
mod tests;
mod threads;

use serde::{Deserialize, Serialize};

use crate::model::{Board, worded};
pub(crate) use ink::Pixels;
pub(crate) use png::{is_png, read_png};

/// A shape of more squares than this is no clearer, and its link is long.
const MOST_SQUARES: u32 = 250_000;

worded! {
    /// Why a picture gives no board.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub(crate) enum PictureError {
        Empty = "shape-empty",
        Damaged = "shape-damaged",
        TooManyPixels { width: u32, height: u32, most: u32 } = "shape-too-many-pixels",
        TooManySquares { most: u32 } = "shape-too-many-squares",
    }
}

/// A picture's shape, made ready for a knight.
pub(crate) struct Silhouette {
    /// Its parts are joined.
    pub board: Board,
    /// The same without the bridges between them.
    pub shape: Board,
    parts: bridges::Parts,
}

impl Silhouette {
    /// What stands out from the picture's background, `rows` squares high, or else the background.
    pub fn trace(pixels: &Pixels, rows: u32, is_inverted: bool) -> Result<Self, PictureError> {
        let figure = pixels.figure(is_inverted).cropped().ok_or(PictureError::Empty)?;
        let columns = (u64::from(figure.width) * u64::from(rows)).div_ceil(figure.height.into());
        let columns =
            u32::try_from(columns).ok().filter(|it| it.saturating_mul(rows) <= MOST_SQUARES);
        let too_large = PictureError::TooManySquares { most: MOST_SQUARES };
        let mut stencil = figure.for_a_knight(columns.ok_or(too_large)?, rows);
        let parts = bridges::parts_without_specks(&mut stencil);
        let shape = stencil.board()?;
        bridges::join(&mut stencil, parts.clone());
        Ok(Self { board: stencil.board()?, shape, parts })
    }
}
