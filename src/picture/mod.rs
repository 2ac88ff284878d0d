//! Pictures to take away: SVG, TikZ, PNG and GIF, all drawn from one [`Picture`].

mod animated_svg;
mod design;
mod export;
mod film;
mod format;
mod gif;
mod layout;
mod options;
mod painter;
mod png;
mod printed;
mod quantise;
mod snapshot;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;
mod worksheet;

pub(crate) use design::Design;
pub(crate) use export::{PictureExport, write_search_gif};
pub(crate) use film::lay_search;
pub(crate) use format::PictureFormat;
pub use options::{SvgOptions, write_puzzle_svg, write_svg, write_tikz};
pub(crate) use options::{path_scene, puzzle_scene, tour_scene};
pub(crate) use printed::{Printed, grade_svg};
pub(crate) use snapshot::Picture;
pub(crate) use svg::escaped;
pub(crate) use worksheet::{answer_pages, puzzle_pages};
#[cfg(feature = "cli")]
pub(crate) use worksheet::{stacked, text_lines};
