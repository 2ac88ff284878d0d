//! A checked knight's tour for any board and start, or the reason there is none.

// Parts of the library serve only the page. Linting with all features finds what is truly dead.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod count;
mod drawing;
mod format;
#[cfg(any(feature = "web", test))]
mod jobs;
mod model;
mod picture;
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

// Each module lists its public items at its top.
pub use count::*;
pub use drawing::*;
pub use format::*;
pub use model::*;
#[allow(unused_imports)]
pub use picture::*;
#[allow(unused_imports)]
pub use puzzle::*;
pub use solver::*;
pub use textbook::*;
