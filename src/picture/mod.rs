//! Pictures to take away.

pub(crate) mod svg;

pub use svg::{SvgOptions, write_svg};
