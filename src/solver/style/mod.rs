//! Tours with a look: a pattern is completed to a cover, annealed, and joined into one piece.
//!
//! All of it keeps a symmetry if asked to. None of it proves anything.

mod anneal;
mod completion;
mod cost;
mod cover;
mod frame;
mod improver;
mod pattern;
mod pieces;
mod schedule;
mod stylist;
mod weave;
mod worm;

pub(super) use cover::{Cover, Link, leaps, pick};
pub(super) use frame::Frame;
pub use improver::Improver;
pub(super) use stylist::{LARGEST_AREA, Styling, better, polish, sketch};
pub(super) use weave::{Design, weave};
