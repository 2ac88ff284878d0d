//! Scenes as the frames of a looping GIF. Each frame holds only the pixels that have changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::painter::Painter;
use super::quantise::quantise;
use crate::drawing::pixels::{Canvas, Image};
use crate::drawing::{Detail, Scene};

pub(super) struct Gif<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    painter: &'a Painter<'a>,
    detail: Detail,
    ground: Image,
    canvas: Canvas,
    /// The last frame, as it was drawn.
    shown: Vec<u32>,
}

impl<'a> Gif<'a> {
    /// Every frame will have the ground of this scene.
    pub fn new(out: &'a mut dyn Write, painter: &'a Painter, scene: &Scene) -> io::Result<Self> {
        let (width, height) = (painter.width as u16, painter.height as u16);
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        // A clear pixel means "as in the last frame", so it cannot also mean "no background".
        let detail = Detail { is_transparent: false, ..painter.detail(scene) };
        let canvas = painter.ground(scene, &detail, 0..painter.height);
        let shown = vec![Image::CLEAR; canvas.image.pixels.len()];
        Ok(Self { encoder, painter, detail, ground: canvas.image.clone(), canvas, shown })
    }

    pub fn add(&mut self, scene: &Scene, centiseconds: u16) -> io::Result<()> {
        self.canvas.image.pixels.copy_from_slice(&self.ground.pixels);
        self.painter.finish(&mut self.canvas, scene, &self.detail, 0..self.painter.height);
        let frame = changes(&self.shown, &self.canvas.image);
        std::mem::swap(&mut self.shown, &mut self.canvas.image.pixels);
        let frame = Frame { delay: centiseconds, dispose: DisposalMethod::Keep, ..frame };
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io_error)
    }
}

/// The least rectangle that turns `old` into `new`. Colour 0 leaves a pixel as it is.
fn changes(old: &[u32], new: &Image) -> Frame<'static> {
    let width = new.width as usize;
    let (mut places, mut pixels) = (Vec::new(), Vec::new());
    for (y, (old, new)) in old.chunks(width).zip(new.pixels.chunks(width)).enumerate() {
        if old != new {
            for x in (0..width).filter(|&x| old[x] != new[x]) {
                places.push((x, y));
                pixels.push(new[x]);
            }
        }
    }
    let bounds = |along: fn(&(usize, usize)) -> usize| {
        let first = places.iter().map(along).min().unwrap_or(0);
        (first, places.iter().map(along).max().unwrap_or(0) + 1 - first)
    };
    let ((left, width), (top, height)) = (bounds(|place| place.0), bounds(|place| place.1));
    // Every frame carries its own colours, so a small change gets fewer.
    let (colours, numbers) = quantise(&pixels, if pixels.len() > 20_000 { 255 } else { 63 });
    let mut buffer = vec![0; width * height];
    for (&(x, y), number) in places.iter().zip(numbers) {
        buffer[(y - top) * width + x - left] = number + 1;
    }
    let mut palette = vec![0; 3];
    colours.iter().for_each(|colour| palette.extend_from_slice(&colour.to_le_bytes()[..3]));
    let frame = Frame::from_palette_pixels(width as u16, height as u16, buffer, palette, Some(0));
    Frame { left: left as u16, top: top as u16, ..frame }
}

/// Keeps the kind of a failure to write, such as a closed pipe.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
