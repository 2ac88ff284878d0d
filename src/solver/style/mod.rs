//! Tours with a look: a pattern is completed to a cover, annealed, and joined into one piece.
//!
//! All of it keeps a symmetry if asked to. None of it proves anything.

mod anneal;
mod completion;
mod cost;
mod cover;
mod design;
mod frame;
mod improver;
mod pattern;
mod pieces;
mod schedule;
mod stylist;
mod weave;
mod winding;
mod worm;

pub(super) use cover::{Cover, Link, leaps, pick};
pub(super) use design::{Design, LARGEST_AREA};
pub(super) use frame::Frame;
pub use improver::Improver;
pub(super) use stylist::{Styling, better, polish, sketch};
pub(super) use weave::weave;
