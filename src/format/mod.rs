//! Links, text in and text out.

pub(crate) mod svg;

pub use svg::{SvgOptions, write_svg};
