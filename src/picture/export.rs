//! From a picture to a file's bytes.

use std::io::Write;

use super::format::{PictureError, PictureFormat, Progress};
use super::painter::{Painter, THINNEST_STRIP};
use super::sheet::{MOST_NUMBERED_SQUARES, Sheet};
use super::snapshot::Picture;
use super::{animated_svg, film, png, svg, tikz};
use crate::drawing::UNIT;
use crate::model::{Index, PathView};
use crate::textbook::Search;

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
        let width = width_for(&Sheet::new(picture), 640.0, 2_000.0);
        Self { format: PictureFormat::Png, width: Some(width) }
    }

    /// The width and height in pixels, or the limit that is passed. It draws nothing.
    pub fn measure(self, picture: &Picture) -> Result<(u32, u32), PictureError> {
        if self.format.is_pixels() {
            self.painter(picture).map(|painter| (painter.width, painter.height))
        } else {
            self.sheet(picture).map(|sheet| svg::pixel_size(&sheet))
        }
    }

    /// Writes the picture with its path. An animation shows that path being drawn.
    pub fn write(
        self,
        out: &mut dyn Write,
        picture: &Picture,
        path: &[Index],
        progress: Progress,
    ) -> Result<(), PictureError> {
        let sheet = self.sheet(picture)?;
        // Only numbers and pixels need the step on each square.
        let needs_steps = self.format.is_pixels() || sheet.size().area() <= MOST_NUMBERED_SQUARES;
        let steps = if needs_steps { steps_of(picture, path)? } else { Vec::new() };
        let scene = picture.scene(PathView { squares: path, steps: &steps });
        Ok(match self.format {
            PictureFormat::Svg => svg::write(out, &sheet, &scene),
            PictureFormat::AnimatedSvg => animated_svg::write(out, &sheet, &scene),
            PictureFormat::Tikz => tikz::write(out, &sheet, &scene),
            PictureFormat::Png => png::write(out, &self.painter(picture)?, &scene, progress),
            PictureFormat::Gif => film::film_path(out, &self.painter(picture)?, &scene, progress),
        }?)
    }

    fn sheet(self, picture: &Picture) -> Result<Sheet<'_>, PictureError> {
        let (format, size) = (self.format, picture.board.size());
        match format.most_squares().filter(|&most| size.area() > most) {
            Some(most) => Err(PictureError::TooManySquares { format, size, most }),
            None => Ok(Sheet::new(picture)),
        }
    }

    fn painter(self, picture: &Picture) -> Result<Painter<'_>, PictureError> {
        let (format, sheet) = (self.format, self.sheet(picture)?);
        let (widest, tallest) = format.most_pixels();
        let width = self.width.unwrap_or_else(|| {
            let longest = if format == PictureFormat::Gif { 600.0 } else { 4_000.0 };
            let is_wide = sheet.size().width() >= sheet.size().height();
            width_for(&sheet, longest, if is_wide { widest } else { tallest / 2 }.into())
        });
        if !(PictureFormat::NARROWEST..=widest).contains(&width) {
            return Err(PictureError::Width { format, most: widest });
        }
        let painter = Painter::new(sheet, width, tallest);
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
    progress: Progress,
) -> Result<(), PictureError> {
    let painter = PictureExport { format: PictureFormat::Gif, width }.painter(picture)?;
    let setting = picture.scene(PathView::default());
    Ok(film::film_search(out, &painter, &setting, search, steps, progress)?)
}

fn width_for(sheet: &Sheet, longest: f64, longest_strip: f64) -> u32 {
    let scale = sheet.natural_scale(longest, longest_strip);
    let width = f64::from(sheet.extent().0) * scale / f64::from(UNIT);
    (width.round() as u32).max(THINNEST_STRIP)
}

/// The first step on each square, as a [`PathView`] has them.
fn steps_of(picture: &Picture, path: &[Index]) -> Result<Vec<u32>, PictureError> {
    let (mut steps, area) = (Vec::new(), picture.board.size().area() as usize);
    steps.try_reserve_exact(area).map_err(|_| PictureError::OutOfMemory)?;
    steps.resize(area, 0);
    for (before, &index) in path.iter().enumerate().rev() {
        steps[index as usize] = before as u32 + 1;
    }
    Ok(steps)
}
