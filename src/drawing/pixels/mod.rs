//! Drawing with pixels: for PNG and GIF, and on the screen when squares are too many for SVG.

mod canvas;
mod font;
mod image;
mod mask;
mod mosaic;
mod sampling;
mod shades;
mod weave;

pub(crate) use canvas::{Canvas, Transform};
pub(crate) use image::Image;
pub(crate) use mosaic::mosaic;
pub(crate) use sampling::{Sampling, Texture};
