//! A checked knight's tour for any board and start, or the reason there is none.

// Parts serve only the page or only the command line. Linting both at once finds what is truly dead.
#![cfg_attr(
    not(all(feature = "cli", feature = "web", target_arch = "wasm32")),
    allow(dead_code, unused_imports)
)]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod count;
mod drawing;
mod effort;
mod format;
#[cfg(feature = "web")]
mod jobs;
mod model;
mod picture;
mod puzzle;
mod random;
#[cfg(test)]
mod samples;
mod silhouette;
mod solver;
#[cfg(feature = "web")]
mod state;
mod textbook;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod web;
mod words;

pub use count::{Count, CountError, Counter, PublishedCount, Tours};
pub use drawing::Look;
pub use effort::Progress;
pub use format::OutlookSearch;
pub use format::{Alternative, Fault, ReadError, ReadOptions, Report, Requirements, Verdict};
pub use format::{LinkError, Linked, read_link};
pub use format::{Mask, MaskError, read_mask};
pub use format::{TextFormat, write_answer_json, write_report, write_search_json, write_tour};
pub use format::{check_text, decode_text};
pub use model::{
    Answer, Board, Pin, Problem, ProblemError, Reason, ReasonKind, Size, SizeError, Square,
    SquareError, Tour, TourError,
};
pub use model::{Facts, Score, Style, Symmetry};
pub use picture::{SvgOptions, write_puzzle_svg, write_svg, write_tikz};
pub use puzzle::{Date, DateError, Level, LevelError, Puzzle};
pub use solver::{DeadEnd, Outlook};
pub use solver::{Improver, Solver, refute, solve};
pub use solver::{Longest, LongestError, LongestPath, longest_path};
pub use textbook::{Method, MoveOrder, MoveOrderError, Search, Ties};
