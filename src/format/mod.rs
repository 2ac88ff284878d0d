//! Links, text in and text out.

mod link;
pub(crate) mod svg;
mod write;

pub(crate) use link::{Content, Link, TourCode};
pub use link::{LinkError, Linked, read_link};
pub use svg::{SvgOptions, write_svg};
pub use write::{TextFormat, write_answer_json, write_tour};
