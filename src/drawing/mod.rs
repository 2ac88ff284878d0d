//! What is on the board and how it looks, for the screen and for exports alike.

mod appearance;
mod colour;
mod colouring;
mod detail;
pub(crate) mod element;
pub(crate) mod figure;
mod labels;
pub(crate) mod layers;
mod look;
mod mark;
pub(crate) mod pixels;
mod scene;
mod viewport;
mod window;

pub(crate) use appearance::Appearance;
pub(crate) use colour::{Colour, Palette};
pub(crate) use colouring::Colouring;
pub(crate) use detail::Detail;
pub(crate) use figure::{Figure, Outline, Pen, Segment, Shape, Spot};
pub(crate) use labels::{column_label, row_label, square_name};
pub(crate) use layers::Layer;
pub use look::Look;
pub(crate) use mark::{Mark, MarkKind};
pub(crate) use scene::{Pose, Scene, StartRule};
pub(crate) use viewport::{Point, Viewport};
pub(crate) use window::Window;

use crate::model::{Index, Size};

/// The side of a square in board units. Large, so that coordinates stay whole numbers.
pub(crate) const UNIT: i32 = 100;

/// The middle of a square, in board units.
pub(crate) fn centre(size: Size, index: Index) -> (i32, i32) {
    let (row, column) = size.row_and_column(index);
    (column as i32 * UNIT + UNIT / 2, row as i32 * UNIT + UNIT / 2)
}
