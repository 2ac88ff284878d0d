//! How the screen draws a view that holds too many squares for SVG.

use super::image::Image;
use super::mosaic::mosaic;
use super::weave::weave;
use crate::drawing::{Detail, Scene, Viewport, Window};

/// How many pixels can be made for each frame, and for a view that stands still.
const MOST_PIXELS_A_FRAME: f64 = 300_000.0;
const MOST_PIXELS_AT_REST: f64 = 2_000_000.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sampling {
    /// The squares that the image covers.
    pub window: Window,
    pub texture: Texture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Texture {
    /// Lines, with so many pixels to a square.
    Weave { side: u32 },
    /// A pixel for every so many squares, across and down.
    Mosaic { stride: u32 },
}

impl Sampling {
    /// `density` is the screen's pixels to one of the viewport's.
    pub fn of(viewport: &Viewport, density: f64, changes_every_frame: bool) -> Self {
        let (mut window, scale) = (viewport.window(), viewport.scale());
        let budget = if changes_every_frame { MOST_PIXELS_A_FRAME } else { MOST_PIXELS_AT_REST };
        // By the frame's area, which unlike the window's is steady while the view is dragged.
        let (from, to) = viewport.visible();
        let affordable = (budget / ((to.x - from.x) * (to.y - from.y))).sqrt();
        if scale >= 2.5 && scale * density >= 4.0 {
            let side = ((scale * density).ceil().min(affordable) as u32).max(3);
            return Self { window: window.padded(2), texture: Texture::Weave { side } };
        }
        let stride = (1.0 / (scale * density)).floor().max((1.0 / affordable).ceil()) as u32;
        // The same squares are sampled wherever the view is, so that it does not shimmer.
        window.rows.start -= window.rows.start % stride;
        window.columns.start -= window.columns.start % stride;
        Self { window, texture: Texture::Mosaic { stride } }
    }

    pub fn image(&self, scene: &Scene, detail: &Detail) -> Image {
        match self.texture {
            Texture::Weave { side } => weave(scene, detail, &self.window, side),
            Texture::Mosaic { stride } => {
                let Window { rows, columns, .. } = self.window.clone();
                let [rows, columns] =
                    [rows, columns].map(|it| Vec::from_iter(it.step_by(stride as usize)));
                mosaic(scene, detail, &rows, &columns)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::time::Duration;

    use super::*;
    use crate::drawing::Point;
    use crate::model::{Answer, Path};
    use crate::samples::question;

    #[test]
    fn every_zoom_shows_more_than_a_flat_colour_at_a_bounded_cost() {
        let problem = question("1000x1000 start=a1");
        let Answer::Tour(tour) = crate::solve(&problem, Duration::from_secs(60)) else { panic!() };
        let path = Path::new(problem.board(), tour.path().to_vec()).unwrap();
        let mut scene = Scene::new(problem.board());
        scene.lay(path.view());
        let frame = Point::new(800.0, 600.0);
        let mut viewport = Viewport::opening(problem.size(), frame, 0);
        while viewport.window().area() > 2_500 {
            let image = Sampling::of(&viewport, 1.0, true)
                .image(&scene, &Detail::new(&scene, viewport.scale()));
            assert!(image.pixels.len() < 400_000);
            // The colours hardly change over so few squares, so any contrast is the moves'.
            let middle = (image.height / 2 * image.width + image.width / 2) as usize;
            let near = &image.pixels[middle - 40..middle + 40];
            let tones: BTreeSet<u32> =
                near.iter().map(|it| (it >> 8 & 0xff) * (it >> 24) / 255).collect();
            assert!(tones.last().unwrap() - tones.first().unwrap() > 20, "{viewport:?}");
            viewport = viewport.zoomed(2.0, Point::new(400.0, 300.0));
        }
    }
}
