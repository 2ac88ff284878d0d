//! A board for a printed page, drawn at once and whole, since a browser waits for nothing.

use super::export::{steps_of, width_for};
use super::format::{PictureError, PictureFormat};
use super::layout::Layout;
use super::painter::Painter;
use super::{Design, Picture, svg};
use crate::drawing::layers::grade_sample;
use crate::drawing::pixels::Image;
use crate::drawing::{Colour, Scene};
use crate::model::PathView;
use crate::textbook::Grade;

/// With more, lines run together on a page, and browsers are slow to print them.
const MOST_SQUARES_AS_SVG: u32 = 40_000;
const PIXELS_A_PAGE: f64 = 1_800.0;

pub(crate) enum Printed {
    Svg(String),
    Pixels(Image),
}

impl Printed {
    pub fn of(scene: &Scene) -> Result<Self, PictureError> {
        let on_white = Design { background: Some(Colour::WHITE), ..Design::default() };
        let picture = Picture::of(scene).with(on_white);
        let (layout, PathView { squares, steps }) = (Layout::new(&picture), scene.path);
        let made = if steps.is_empty() { steps_of(&picture, squares)? } else { Vec::new() };
        let scene = picture
            .scene(PathView { squares, steps: if steps.is_empty() { &made } else { steps } });
        if layout.size().area() <= MOST_SQUARES_AS_SVG {
            let mut bytes = Vec::new();
            svg::write(&mut bytes, &layout, &scene)?;
            return Ok(Self::Svg(String::from_utf8(bytes).unwrap_or_default()));
        }
        let width = width_for(&layout, PIXELS_A_PAGE, PIXELS_A_PAGE);
        let painter = Painter::new(layout, width, PictureFormat::Gif.most_pixels().1);
        let (detail, rows) = (painter.detail(&scene), 0..painter.height);
        let mut canvas = painter.ground(&scene, &detail, rows.clone());
        painter.finish(&mut canvas, &scene, &detail, rows);
        Ok(Self::Pixels(canvas.image))
    }
}

/// One square of a map of starts, for its key.
pub(crate) fn grade_svg(grade: Grade) -> String {
    let mut bytes =
        br#"<svg viewBox="-50 -50 100 100" fill="none" stroke-linecap="round">"#.to_vec();
    for figure in grade_sample(grade) {
        // Memory takes every write.
        let _ = svg::write_figure(&mut bytes, &figure, &|_, _| String::new());
    }
    String::from_utf8(bytes).unwrap_or_default() + "</svg>"
}
