//! Links, text in and text out.

mod link;
pub(crate) mod svg;

pub(crate) use link::{Content, Link, TourCode};
pub use link::{LinkError, Linked, read_link};
pub use svg::{SvgOptions, write_svg};
