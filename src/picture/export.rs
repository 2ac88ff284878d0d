//! From a picture to a file's bytes.

use std::io::Write;

use super::format::{OnProgress, PictureError, PictureFormat};
use super::layout::{Layout, MOST_NUMBERED_SQUARES};
use super::painter::{Painter, THINNEST_STRIP};
use super::snapshot::Picture;
use super::{Design, animated_svg, film, png, svg, tikz};
use crate::drawing::UNIT;
use crate::model::{Index, PathView};
use crate::textbook::Search;

/// As fine as a printer needs: 300 to the inch.
const PIXELS_A_MILLIMETRE: f64 = 300.0 / 25.4;

/// A format, and the width in pixels if it is PNG or GIF. Without one, a width is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PictureExport {
    pub format: PictureFormat,
    pub width: Option<u32>,
}

impl From<PictureFormat> for PictureExport {
    fn from(format: PictureFormat) -> Self {
        Self { format, width: None }
    }
}

impl PictureExport {
    /// A small PNG of any board, quick to make.
    pub fn preview(picture: &Picture) -> Self {
        let width = width_for(&Layout::new(picture), 640.0, 2_000.0);
        Self { format: PictureFormat::Png, width: Some(width) }
    }

    /// The width and height in pixels, or the limit that is passed. It draws nothing.
    pub fn measure(self, picture: &Picture) -> Result<(u32, u32), PictureError> {
        if self.format.is_pixels() {
            self.painter(picture).map(|painter| (painter.width, painter.height))
        } else {
            self.layout(picture).map(|layout| svg::pixel_size(&layout))
        }
    }

    /// Writes the picture with its path. An animation shows that path being drawn.
    pub fn write(
        self,
        out: &mut dyn Write,
        picture: &Picture,
        path: &[Index],
        progress: OnProgress,
    ) -> Result<(), PictureError> {
        let layout = self.layout(picture)?;
        // Only numbers and pixels need the step on each square.
        let needs_steps = self.format.is_pixels() || layout.size().area() <= MOST_NUMBERED_SQUARES;
        let steps = if needs_steps { steps_of(picture, path)? } else { Vec::new() };
        let scene = picture.scene(PathView { squares: path, steps: &steps });
        Ok(match self.format {
            PictureFormat::Svg => svg::write(out, &layout, &scene),
            PictureFormat::AnimatedSvg => animated_svg::write(out, &layout, &scene),
            PictureFormat::Tikz => tikz::write(out, &layout, &scene),
            PictureFormat::Png => png::write(out, &self.painter(picture)?, &scene, progress),
            PictureFormat::Gif => film::film_path(out, &self.painter(picture)?, &scene, progress),
        }?)
    }

    fn layout(self, picture: &Picture) -> Result<Layout<'_>, PictureError> {
        let (format, size) = (self.format, picture.board.size());
        if let Some(most) = format.most_squares().filter(|&most| size.area() > most) {
            return Err(PictureError::TooManySquares { format, size, most });
        }
        let layout = Layout::new(picture);
        match layout.millimetres().map(|(_, down)| down as u32) {
            Some(millimetres) if millimetres > *Design::MILLIMETRES.end() => {
                Err(PictureError::TooTallOnPaper { millimetres })
            }
            _ => Ok(layout),
        }
    }

    fn painter(self, picture: &Picture) -> Result<Painter<'_>, PictureError> {
        let (format, layout) = (self.format, self.layout(picture)?);
        let (widest, tallest) = format.most_pixels();
        let on_paper = layout.millimetres().map(|(across, down)| {
            let fits = f64::from(widest).min(f64::from(tallest - 1) * across / down);
            (across * PIXELS_A_MILLIMETRE).round().min(fits) as u32
        });
        let width = self.width.or(on_paper).unwrap_or_else(|| {
            let longest = if format == PictureFormat::Gif { 600.0 } else { 4_000.0 };
            let is_wide = layout.size().width() >= layout.size().height();
            width_for(&layout, longest, if is_wide { widest } else { tallest / 2 }.into())
        });
        if !(PictureFormat::NARROWEST..=widest).contains(&width) {
            return Err(PictureError::Width { format, most: widest });
        }
        let painter = Painter::new(layout, width, tallest);
        if painter.height > tallest {
            return Err(PictureError::TooTall { format, height: painter.height, most: tallest });
        }
        Ok(painter)
    }
}

/// Writes a GIF of the next `steps` steps of a search. The picture gives its board, conditions and
/// appearance.
pub(crate) fn write_search_gif(
    out: &mut dyn Write,
    picture: &Picture,
    search: Search,
    steps: u64,
    width: Option<u32>,
    progress: OnProgress,
) -> Result<(), PictureError> {
    let painter = PictureExport { format: PictureFormat::Gif, width }.painter(picture)?;
    let setting = picture.scene(PathView::default());
    Ok(film::film_search(out, &painter, &setting, search, steps, progress)?)
}

pub(super) fn width_for(layout: &Layout, longest: f64, longest_strip: f64) -> u32 {
    let scale = layout.natural_scale(longest, longest_strip);
    let width = f64::from(layout.extent().0) * scale / f64::from(UNIT);
    (width.round() as u32).max(THINNEST_STRIP)
}

/// The first step on each square, as a [`PathView`] has them.
pub(super) fn steps_of(picture: &Picture, path: &[Index]) -> Result<Vec<u32>, PictureError> {
    let (mut steps, area) = (Vec::new(), picture.board.size().area() as usize);
    steps.try_reserve_exact(area).map_err(|_| PictureError::OutOfMemory)?;
    steps.resize(area, 0);
    for (before, &index) in path.iter().enumerate().rev() {
        steps[index as usize] = before as u32 + 1;
    }
    Ok(steps)
}
