//! The board on the screen: layers of SVG, with a canvas for the path when squares are too many.
//!
//! It knows a [`crate::drawing::Scene`] and a viewport, and nothing of the page's state.

mod cells;
mod confetti;
mod figures;
mod labels;
mod layers;
mod miniature;
mod pane;
mod placement;
mod raster;
mod samples;

pub(crate) use cells::square_of_cell;
pub(crate) use confetti::Confetti;
pub(crate) use miniature::miniature;
pub(crate) use pane::{PaneContent, use_pane};
pub(crate) use raster::paint;
pub(crate) use samples::{GradeSample, MarkSample, Thumbnail};
