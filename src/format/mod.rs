//! Links, text in and text out.

mod gallery;
mod link;
mod read;
mod write;

pub(crate) use gallery::{Exhibit, exhibit_of, gallery};
pub(crate) use link::{Content, Link, TourCode, ViewKeys};
pub use link::{LinkError, Linked, read_link};
pub use read::{Alternative, Fault, ReadError, ReadOptions, Report, Verdict};
pub use read::{check_text, decode_text};
pub use write::{TextFormat, write_answer_json, write_report, write_search_json, write_tour};
