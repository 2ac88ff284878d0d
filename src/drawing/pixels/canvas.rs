//! Figures, drawn in pixels with smooth edges.

use super::Image;
use super::font;
use super::mask::{Coverage, Place};
use crate::drawing::{Figure, Outline, Pen, Segment, Shape, Spot};

/// From board units to pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    /// The pixel of the origin.
    pub origin: (f64, f64),
    /// Pixels a unit.
    pub scale: f64,
}

impl Transform {
    fn place(self, (x, y): Spot) -> Place {
        (self.origin.0 as f32 + self.length(x), self.origin.1 as f32 + self.length(y))
    }

    fn length(self, units: i32) -> f32 {
        (f64::from(units) * self.scale) as f32
    }

    fn nested(self, centre: Spot, percent: i32) -> Self {
        let (x, y) = self.place(centre);
        Self { origin: (x.into(), y.into()), scale: self.scale * f64::from(percent) / 100.0 }
    }
}

pub(crate) struct Canvas {
    pub image: Image,
    mask: Coverage,
}

impl Canvas {
    pub fn new(image: Image) -> Self {
        Self { mask: Coverage::new(image.width, image.height), image }
    }

    pub fn draw(&mut self, figure: &Figure, transform: Transform) {
        if let Shape::Group { centre, percent, figures } = &figure.shape {
            figures.iter().for_each(|it| self.draw(it, transform.nested(*centre, *percent)));
        }
        if let Some(fill) = figure.fill {
            self.cover(&figure.shape, None, transform);
            self.mask.paint(&mut self.image.pixels, fill.pixel());
        }
        if let Some(pen) = figure.pen {
            self.cover(&figure.shape, Some(pen), transform);
            // A line under a pixel wide is drawn a pixel wide, and that much fainter.
            let strength = transform.length(pen.width).min(1.0);
            let colour = pen.colour.with_opacity((pen.colour.opacity() as f32 * strength) as u32);
            self.mask.paint(&mut self.image.pixels, colour.pixel());
        }
    }

    /// Covers the pen's line, or with no pen the inside.
    fn cover(&mut self, shape: &Shape, pen: Option<Pen>, transform: Transform) {
        let length = |units| transform.length(units);
        let width = pen.map(|pen| length(pen.width).max(1.0));
        match (shape, width) {
            (Shape::Outline(outline), None) => self.mask.add_polygon(&edges(outline, transform)),
            (Shape::Outline(outline), Some(width)) => {
                let dashes = pen.and_then(|pen| pen.dashes).map(|it| (length(it.0), length(it.1)));
                for (from, to) in edges(outline, transform) {
                    self.mask.add_line(from, to, width, dashes);
                }
            }
            (&Shape::RoundedBox { centre, reach, radius }, _) => {
                let (centre, reach) = (transform.place(centre), (length(reach.0), length(reach.1)));
                self.mask.add_rounded_box(centre, reach, length(radius), width);
            }
            (&Shape::Text { centre, size, bold, ref words }, _) => {
                let transform = transform.nested(centre, size);
                let width = transform.length(if bold { font::BOLD } else { font::REGULAR });
                for (from, to) in edges(&font::lettered(words), transform) {
                    self.mask.add_line(from, to, width, None);
                }
            }
            (Shape::Group { .. }, _) => {}
        }
    }
}

/// The outline as straight edges.
fn edges(outline: &Outline, transform: Transform) -> Vec<(Place, Place)> {
    // Enough that a curve of a quarter of a square shows no corners.
    let pieces = (transform.length(25).sqrt() * 1.5).clamp(3.0, 48.0) as u32;
    let (mut edges, mut start, mut pen) = (Vec::new(), (0.0, 0.0), (0.0, 0.0));
    for &segment in &outline.0 {
        let from = pen;
        let mut line_to = |to| edges.push((std::mem::replace(&mut pen, to), to));
        match segment {
            Segment::Move(to) => (start, pen) = (transform.place(to), transform.place(to)),
            Segment::Line(to) => line_to(transform.place(to)),
            Segment::Close => line_to(start),
            Segment::Curve(one, two, to) => {
                let [one, two, to] = [one, two, to].map(|spot| transform.place(spot));
                for piece in 1..=pieces {
                    line_to(on_curve([from, one, two, to], piece as f32 / pieces as f32));
                }
            }
        }
    }
    edges
}

fn on_curve([from, one, two, to]: [Place; 4], share: f32) -> Place {
    let (t, s) = (share, 1.0 - share);
    let mix = |a, b, c, d| s * s * s * a + 3.0 * s * t * (s * b + t * c) + t * t * t * d;
    (mix(from.0, one.0, two.0, to.0), mix(from.1, one.1, two.1, to.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Colour;

    /// In pixels, with ten units to a pixel.
    fn area(figure: Figure) -> f64 {
        let mut canvas = Canvas::new(Image::new(60, 60, Image::CLEAR));
        canvas.draw(&figure, Transform { origin: (30.3, 29.6), scale: 0.1 });
        canvas.image.pixels.iter().map(|pixel| f64::from(pixel >> 24) / 255.0).sum()
    }

    #[test]
    fn shapes_cover_their_true_areas() {
        use std::f64::consts::PI;
        let outline = |data| Figure::outline(Outline::glyph(data));
        let (line, ink) = (outline("M -200 -100 L 200 200"), Colour::BLACK);
        for (figure, expected) in [
            (Figure::circle((0, 0), 200).filled(ink), 400.0 * PI),
            (Figure::circle((0, 0), 200).stroked(ink, 30), 120.0 * PI),
            (Figure::rounded_box((0, 0), (200, 100), 50).filled(ink), 700.0 + 25.0 * PI),
            (line.clone().stroked(ink, 40), 200.0 + 4.0 * PI),
            (line.clone().stroked(ink, 40).dashed(100, 100), 120.0 + 12.0 * PI),
            (line.stroked(ink, 5), 25.0),
            (outline("M -200 -200 L 200 -100 L 0 200 Z").filled(ink), 700.0),
            (outline("M -900 -900 L 900 -900 L 900 900 L -900 900 Z").filled(ink), 3600.0),
        ] {
            let ratio = area(figure.clone()) / expected;
            assert!((0.96..1.04).contains(&ratio), "{ratio} for {figure:?}");
        }
    }
}
