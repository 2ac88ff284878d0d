//! Links, drawn boards, text in and text out.

mod causes;
mod decode;
mod gallery;
mod link;
mod marking;
mod mask;
mod outlook;
mod pair_order;
mod read;
mod write;

pub use decode::decode_text;
pub(crate) use gallery::{Exhibit, exhibit_of, gallery};
pub(crate) use link::{Content, LESSON_STEPS, Link, LongestCode, TourCode, ViewKeys, Watching};
pub use link::{LinkError, Linked, read_link};
pub(crate) use marking::{MARK_COLUMNS, MarkRow, Marker, write_marks_csv};
pub(crate) use mask::{DrawnBoard, as_drawing};
pub use mask::{Mask, MaskError, read_mask};
pub use outlook::OutlookSearch;
pub(crate) use read::Review;
pub use read::{Alternative, Fault, ReadError, ReadOptions, Report, Verdict};
pub use read::{Requirements, check_text};
pub(crate) use write::{
    JsonObject, write_longest, write_longest_json, write_path, write_worded_report,
};
pub use write::{TextFormat, write_answer_json, write_report, write_search_json, write_tour};
