//! A checked knight's tour for any board and start, or the reason there is none.

// Parts of the library serve only the page. Linting with all features finds what is truly dead.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod count;
mod drawing;
mod format;
mod model;
mod puzzle;
mod random;
#[cfg(test)]
mod samples;
mod solver;
#[cfg(any(feature = "web", test))]
mod state;
mod textbook;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use count::{Count, CountError, Counter};
pub use format::{Alternative, Fault, ReadError, ReadOptions, Report, Verdict};
pub use format::{LinkError, Linked, read_link};
pub use format::{SvgOptions, write_svg};
pub use format::{TextFormat, write_answer_json, write_report, write_tour};
pub use format::{check_text, decode_text};
pub use model::{
    Answer, Board, Pin, Problem, ProblemError, Reason, ReasonKind, Size, SizeError, Square,
    SquareError, Tour, TourError,
};
pub use model::{Facts, Symmetry};
pub use solver::{Progress, Solver, refute, solve};
pub use textbook::{Method, Search, Ties};
