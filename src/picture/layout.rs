//! A picture's extent: the board, a margin, and the labels in it.

use super::snapshot::Picture;
use crate::drawing::{Detail, Figure, Layer, Look, Outline, Scene, Spot, UNIT};
use crate::drawing::{centre, column_label, row_label};
use crate::model::{Message, PathView, Size, message};

/// Larger boards get no numbers or labels: nobody could read them, and viewers choke on the text.
pub(super) const MOST_NUMBERED_SQUARES: u32 = 10_000;
/// A picture is taken to be first seen with about the area of a square this many pixels wide.
const FIRST_SIGHT: f64 = 720.0;

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub picture: &'a Picture,
    /// On each side of the board, in board units.
    pub margin: i32,
    has_labels: bool,
}

impl<'a> Layout<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let size = picture.board.size();
        let look = Detail::new(&picture.scene(PathView::default()), apparent_scale(size)).look;
        let has_labels = look == Look::Board && size.area() <= MOST_NUMBERED_SQUARES;
        // Three hundredths of a square board's side, and less beside a strip.
        let bare_margin = (size.area().isqrt() * 3).min(size.width().min(size.height()) * 15);
        let margin = if has_labels { 60 } else { bare_margin.max(30) as i32 };
        Self { picture, margin, has_labels }
    }

    pub fn size(&self) -> Size {
        self.picture.board.size()
    }

    /// The width and the height, in board units.
    pub fn extent(&self) -> Spot {
        let side = |squares: u32| squares as i32 * UNIT + 2 * self.margin;
        (side(self.size().width()), side(self.size().height()))
    }

    /// The width and the height on paper, if the width was chosen.
    pub fn millimetres(&self) -> Option<(f64, f64)> {
        let (across, (width, height)) =
            (f64::from(self.picture.design.millimetres?), self.extent());
        Some((across, across * f64::from(height) / f64::from(width)))
    }

    /// Pixels a square when nobody has chosen: 40 if that keeps the longer side between 720 and
    /// `longest` pixels. A strip may be longer, up to `longest_strip`, to be wide enough to see.
    pub fn natural_scale(&self, longest: f64, longest_strip: f64) -> f64 {
        const NARROWEST: f64 = 120.0;
        let (width, height) = self.extent();
        let squares = |units: i32| f64::from(units) / f64::from(UNIT);
        let (long, short) = (squares(width.max(height)), squares(width.min(height)));
        let scale = (40.0 * long).max(FIRST_SIGHT).min(longest) / long;
        scale.max(NARROWEST / short).min(longest_strip / long)
    }

    /// The rules for `scale` pixels a square.
    pub fn detail(&self, scene: &Scene, scale: f64) -> Detail {
        let detail = Detail::seen_from_afar(scene, scale, apparent_scale(self.size()));
        let design = self.picture.design;
        Detail {
            palette: design.palette(),
            line_width: design.line_width.map_or(detail.line_width, |width| width as i32),
            has_numbers: detail.has_numbers && self.has_labels,
            colouring: self.picture.colouring,
            is_transparent: design.transparent,
            ..detail
        }
    }

    /// What lies under the board: the page, and the files and ranks.
    pub fn backdrop(&self, detail: &Detail) -> Vec<Figure> {
        let mut figures = Vec::new();
        if !detail.is_transparent {
            let (mut page, (width, height), margin) =
                (Outline::default(), self.extent(), self.margin);
            page.add_rectangle((-margin, -margin), (width - margin, height - margin));
            figures.push(Figure::outline(page).filled(detail.palette.page));
        }
        figures.extend(self.labels(detail));
        figures
    }

    pub fn labels(&self, detail: &Detail) -> Vec<Figure> {
        if !self.has_labels || detail.mark_size > 100 {
            return Vec::new();
        }
        let (size, naming) = (self.size(), self.picture.appearance.wording.naming);
        let label = |at, words| Figure::text(at, 23, false, words).filled(detail.palette.label);
        let below = size.height() as i32 * UNIT + self.margin * 2 / 5;
        let files = (0..size.width())
            .map(|column| label((centre(size, column).0, below), column_label(naming, column)));
        let ranks = (0..size.height()).map(|row| {
            let (_, y) = centre(size, size.index_at(row, 0));
            label((-self.margin / 2, y), row_label(naming, size, row).to_string())
        });
        files.chain(ranks).collect()
    }
}

fn apparent_scale(size: Size) -> f64 {
    FIRST_SIGHT / f64::from(size.area()).sqrt()
}

/// Ink with no background is the line alone, since a plotter draws all that it is given.
pub(super) fn layers(scene: &Scene, detail: &Detail) -> &'static [Layer] {
    let is_whole = scene.path.squares.len() == scene.board.square_count() as usize;
    let is_bare = detail.look == Look::Ink && detail.is_transparent && !scene.may_have_faults;
    if is_whole && is_bare && scene.appearance.path { &[Layer::Path] } else { &Layer::ALL }
}

/// What a picture shows. It holds nothing that a user typed.
pub(super) fn title(scene: &Scene) -> Message {
    let (size, squares) = (scene.board.size(), scene.board.square_count());
    let Some(&first) = scene.path.squares.first() else {
        return message!("picture-of-board", size);
    };
    let (start, length) = (size.square(first), scene.path.squares.len() as u32);
    if scene.may_have_faults {
        message!("picture-of-numbers", size)
    } else if length < squares {
        message!("picture-of-path", size, start, length, squares).on(size)
    } else {
        message!("picture-of-tour", size, start, closed = scene.closes).on(size)
    }
}
