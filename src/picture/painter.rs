//! A picture in pixels, whole or a band of rows at a time.

use std::ops::Range;

use super::layout::{Layout, layers};
use crate::drawing::pixels::{Canvas, Image, Transform, mosaic};
use crate::drawing::{Detail, Layer, Scene, Shape, UNIT, Window};

/// With fewer pixels to a square, lines run together, and the mosaic is drawn.
const FEWEST_PIXELS_FOR_LINES: f64 = 3.0;
/// In pixels.
pub(super) const THINNEST_STRIP: u32 = 48;

pub(super) struct Painter<'a> {
    pub layout: Layout<'a>,
    pub width: u32,
    pub height: u32,
    /// Pixels a square, across.
    scale: f64,
    /// How much taller than wide a square is.
    stretch: f64,
    /// In pixels.
    margin: f64,
}

impl<'a> Painter<'a> {
    /// A strip too long to keep its shape is stretched to be seen, or squashed to be `tallest`.
    pub fn new(layout: Layout<'a>, width: u32, tallest: u32) -> Self {
        let (size, (across, down)) = (layout.size(), layout.extent());
        let scale = f64::from(width) * f64::from(UNIT) / f64::from(across);
        let margin = f64::from(layout.margin) * scale / f64::from(UNIT);
        let board_height = f64::from(size.height()) * scale;
        let stretch = if scale < FEWEST_PIXELS_FOR_LINES && size.width() > 8 * size.height() {
            (f64::from(THINNEST_STRIP) / board_height).max(1.0)
        } else if down as u32 * THINNEST_STRIP / across as u32 >= tallest {
            ((f64::from(tallest) - 2.0 * margin) / board_height).min(1.0)
        } else {
            1.0
        };
        let height = (board_height * stretch + 2.0 * margin).round().max(1.0) as u32;
        Self { layout, width, height, scale, stretch, margin }
    }

    fn draws_lines(&self) -> bool {
        self.scale >= FEWEST_PIXELS_FOR_LINES && self.stretch == 1.0
    }

    pub fn detail(&self, scene: &Scene) -> Detail {
        self.layout.detail(scene, self.scale)
    }

    /// What is the same in every frame of an animation, in these rows of pixels.
    pub fn ground(&self, scene: &Scene, detail: &Detail, band: Range<u32>) -> Canvas {
        let page = if detail.is_transparent { Image::CLEAR } else { detail.palette.page.pixel() };
        let mut canvas = Canvas::new(Image::new(self.width, band.len() as u32, page));
        if self.draws_lines() || !scene.grades.is_empty() && self.stretch == 1.0 {
            let ground = layers(scene, detail).iter().filter(|&&layer| layer == Layer::Ground);
            let ground = ground.flat_map(|layer| layer.figures(scene, detail, &self.window(&band)));
            for figure in self.layout.labels(detail).into_iter().chain(ground) {
                canvas.draw(&figure, self.transform(&band));
            }
        } else if !detail.is_transparent {
            let ((left, columns), (top, rows)) = self.samples(&band);
            let paper = detail.palette.paper.pixel();
            let paper = Image::new(columns.len() as u32, rows.len() as u32, paper);
            canvas.image.overlay(&paper, left, top);
        }
        canvas
    }

    /// Draws all else over the ground.
    pub fn finish(&self, canvas: &mut Canvas, scene: &Scene, detail: &Detail, band: Range<u32>) {
        let (window, whole) = (self.window(&band), Window::whole(self.layout.size()));
        if !self.draws_lines() {
            let ((left, columns), (top, rows)) = self.samples(&band);
            canvas.image.overlay(&mosaic(scene, detail, &rows, &columns), left, top);
        }
        for &layer in layers(scene, detail) {
            let window = match layer {
                Layer::Ground => continue,
                Layer::Path | Layer::Leap | Layer::Numbers if !self.draws_lines() => continue,
                // A wrong move may cross any band, and bands must agree on which marks are shown.
                Layer::Path if scene.may_have_faults => &whole,
                Layer::Marks => &whole,
                _ => &window,
            };
            for mut figure in layer.figures(scene, detail, window) {
                if let Shape::Group { centre, .. } = &mut figure.shape {
                    centre.1 = (f64::from(centre.1) * self.stretch) as i32;
                }
                canvas.draw(&figure, self.transform(&band));
            }
        }
    }

    fn transform(&self, band: &Range<u32>) -> Transform {
        let origin = (self.margin, self.margin - f64::from(band.start));
        Transform { origin, scale: self.scale / f64::from(UNIT) }
    }

    /// The rows of squares that reach into the band.
    fn window(&self, band: &Range<u32>) -> Window {
        let size = self.layout.size();
        let row = |y: u32| (((f64::from(y) - self.margin) / self.scale) as u32).min(size.height());
        Window { size, rows: row(band.start)..row(band.end), columns: 0..size.width() }.padded(1)
    }

    /// Across and then down: the first pixel on the board, and the square under each from there.
    fn samples(&self, band: &Range<u32>) -> ((u32, Vec<u32>), (u32, Vec<u32>)) {
        let along = |pixels: Range<u32>, scale: f64, squares: u32| {
            let first = pixels.start.max(self.margin.round() as u32);
            let square = |pixel| ((f64::from(pixel) + 0.5 - self.margin) / scale) as u32;
            let under = (first..pixels.end).map(square).take_while(|&square| square < squares);
            (first - pixels.start, under.collect())
        };
        let size = self.layout.size();
        (
            along(0..self.width, self.scale, size.width()),
            along(band.clone(), self.scale * self.stretch, size.height()),
        )
    }
}
