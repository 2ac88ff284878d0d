//! Links, drawn boards, text in and text out.

mod gallery;
mod link;
mod mask;
mod read;
mod write;

pub(crate) use gallery::{Exhibit, exhibit_of, gallery};
pub(crate) use link::{Content, Link, LongestCode, TourCode, ViewKeys};
pub use link::{LinkError, Linked, read_link};
pub(crate) use mask::as_mask;
pub use mask::{Mask, MaskError, read_mask};
pub use read::{Alternative, Fault, ReadError, ReadOptions, Report, Verdict};
pub use read::{DeadEnd, Outlook, OutlookSearch, Requirements, check_text, decode_text};
pub use write::{TextFormat, write_answer_json, write_report, write_search_json, write_tour};
pub(crate) use write::{write_longest, write_path};
