//! Tours with a look: a pattern is completed to a cover, annealed, joined into one piece, and
//! steered to its pins.
//!
//! All of it keeps a symmetry if asked to. None of it proves anything.

mod anneal;
mod completion;
mod cost;
mod design;
mod improver;
mod pattern;
mod pieces;
mod schedule;
mod showcase;
mod steer;
mod stylist;
mod tangle;
mod weave;
mod winding;
mod worm;

pub(super) use design::Design;
pub use improver::Improver;
pub(super) use stylist::Stylist;
pub(super) use weave::weave;
