//! A picture's extent: the board, a margin, and the labels in it.

use super::snapshot::Picture;
use crate::drawing::{Detail, Figure, Look, Outline, Scene, Spot, UNIT, centre};
use crate::model::words::grouped;
use crate::model::{PathView, Size, file_name};

/// Larger boards get no numbers or labels: nobody could read them, and viewers choke on the text.
pub(super) const MOST_NUMBERED_SQUARES: u32 = 10_000;
/// A picture is taken to be first seen with about the area of a square this many pixels wide.
const FIRST_SIGHT: f64 = 720.0;

#[derive(Clone, Copy)]
pub(super) struct Sheet<'a> {
    pub picture: &'a Picture,
    /// On each side of the board, in board units.
    pub margin: i32,
    has_labels: bool,
}

impl<'a> Sheet<'a> {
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
        Detail {
            has_numbers: detail.has_numbers && self.has_labels,
            colouring: self.picture.colouring,
            is_transparent: self.picture.transparent,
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
        let size = self.size();
        let label = |at, words| Figure::text(at, 23, false, words).filled(detail.palette.label);
        let below = size.height() as i32 * UNIT + self.margin * 2 / 5;
        let files = (0..size.width()).map(|column| {
            label((centre(size, column).0, below), file_name(column as u16).to_string())
        });
        let ranks = (0..size.height()).map(|row| {
            let (_, y) = centre(size, size.index_at(row, 0));
            label((-self.margin / 2, y), (size.height() - row).to_string())
        });
        files.chain(ranks).collect()
    }
}

fn apparent_scale(size: Size) -> f64 {
    FIRST_SIGHT / f64::from(size.area()).sqrt()
}

/// What a picture shows, in words. It holds nothing that a user typed.
pub(super) fn title(scene: &Scene) -> String {
    let (size, squares) = (scene.board.size(), scene.board.square_count());
    let Some(&first) = scene.path.squares.first() else { return format!("A board of {size}") };
    let (start, length) = (size.square(first), scene.path.squares.len() as u32);
    if scene.may_have_faults {
        format!("Numbered squares on {size}")
    } else if length < squares {
        let (length, squares) = (grouped(length), grouped(squares));
        format!("Knight's path on {size} from {start}: {length} of {squares} squares")
    } else {
        let kind = if scene.closes { "Closed" } else { "Open" };
        format!("{kind} knight's tour of {size} from {start}")
    }
}
