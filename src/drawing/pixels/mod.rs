//! Drawing with pixels: for PNG and GIF, and on the screen when squares are too many for SVG.

mod canvas;
mod font;
mod grain;
mod image;
mod mask;
mod sampling;
mod shades;
mod weave;

pub(crate) use canvas::{Canvas, Transform};
pub(crate) use grain::grain;
pub(crate) use image::Image;
pub(crate) use sampling::{Sampling, Texture};
