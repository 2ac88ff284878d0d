//! A checked knight's tour for any board and start, or the reason there is none.

// Parts of the library serve only the page. Linting the page finds what is truly dead.
#![cfg_attr(not(all(feature = "web", target_arch = "wasm32")), allow(dead_code, unused_imports))]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod count;
mod drawing;
mod format;
#[cfg(feature = "web")]
mod jobs;
mod model;
mod picture;
mod puzzle;
mod random;
#[cfg(test)]
mod samples;
mod solver;
#[cfg(feature = "web")]
mod state;
mod textbook;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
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
