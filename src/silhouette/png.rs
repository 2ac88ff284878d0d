//! A PNG file as a board.

use std::io::Cursor;

use ::png::{Decoder, Transformations};

use super::{PictureError, Pixels};
use crate::model::{Board, Size};

pub(crate) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// The dark pixels are the squares, or else the others: one for each, or as many as `size` has room for.
pub(crate) fn read_png(
    bytes: &[u8],
    size: Option<Size>,
    is_inverted: bool,
) -> Result<Board, PictureError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(|_| PictureError::Damaged)?.size();
    if Size::new(width, height).is_err() {
        return Err(PictureError::TooManyPixels { width, height, most: Size::LARGEST_AREA });
    }
    let mut reader = decoder.read_info().map_err(|_| PictureError::Damaged)?;
    let mut channels = vec![0; reader.output_buffer_size().ok_or(PictureError::Damaged)?];
    let frame = reader.next_frame(&mut channels).map_err(|_| PictureError::Damaged)?;
    let tones =
        channels[..frame.buffer_size()].chunks(frame.color_type.samples()).map(Pixels::tone);
    let stencil = Pixels { width: frame.width, height: frame.height, tones: tones.collect() }
        .dark(is_inverted);
    drop(channels);
    let Some(size) = size else { return stencil.board() };
    let scaled = |side: u32, new: u32, old: u32| (side * new / old).max(1);
    let (columns, rows) = match size.width() * height <= size.height() * width {
        true => (size.width(), scaled(height, size.width(), width)),
        false => (scaled(width, size.height(), height), size.height()),
    };
    stencil.resized(columns, rows, 50).board()
}
